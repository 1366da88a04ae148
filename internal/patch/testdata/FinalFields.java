import java.util.*;

public class Main {
    static class Visit {
        final int cell, second;

        Visit(int cell, int second) {
            this.cell = cell;
            this.second = second;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        Set<Integer> apples = new HashSet<>();
        for (int k = in.nextInt(); k > 0; k--) apples.add(in.nextInt() * 200 + in.nextInt());
        Map<Integer, String> turns = new HashMap<>();
        for (int l = in.nextInt(); l > 0; l--) turns.put(in.nextInt(), in.next());

        int[] steps = {1, 200, -1, -200};
        int[] entered = new int[200 * 200];
        int way = 0, length = 1;
        Visit head = new Visit(201, 0);
        while (true) {
            entered[head.cell] = head.second + 1;
            head = new Visit(head.cell + steps[way], head.second + 1);
            int r = head.cell / 200, c = head.cell % 200;
            if (r < 1 || c < 1 || r > n || c > n || entered[head.cell] > head.second - length) break;
            if (apples.remove(head.cell)) length++;
            if (turns.containsKey(head.second)) way = (way + (turns.get(head.second).equals("D") ? 1 : 3)) % 4;
        }
        System.out.println(head.second);
    }
}
