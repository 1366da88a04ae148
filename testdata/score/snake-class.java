import java.util.*;

class Snake {
    private static final int[] DY = {0, 1, 0, -1};
    private static final int[] DX = {1, 0, -1, 0};
    private final Queue<Integer> cells = new ArrayDeque<>();
    private final Set<Integer> taken = new HashSet<>();
    private int y = 1;
    private int x = 1;
    private int facing = 0;

    Snake() {
        cells.add(key(y, x));
        taken.add(key(y, x));
    }

    static int key(int y, int x) {
        return y * 1000 + x;
    }

    boolean advance(int limit, Set<Integer> apples) {
        y += DY[facing];
        x += DX[facing];
        if (y < 1 || y > limit || x < 1 || x > limit) {
            return false;
        }
        int head = key(y, x);
        if (taken.contains(head)) {
            return false;
        }
        cells.add(head);
        taken.add(head);
        if (apples.contains(head)) {
            apples.remove(head);
        } else {
            taken.remove(cells.poll());
        }
        return true;
    }

    void turn(char letter) {
        facing += letter == 'D' ? 1 : 3;
        facing %= 4;
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        int n = scanner.nextInt();
        Set<Integer> apples = new HashSet<>();
        for (int left = scanner.nextInt(); left > 0; left--) {
            int y = scanner.nextInt();
            int x = scanner.nextInt();
            apples.add(Snake.key(y, x));
        }
        Map<Integer, Character> plan = new HashMap<>();
        for (int left = scanner.nextInt(); left > 0; left--) {
            int second = scanner.nextInt();
            plan.put(second, scanner.next().charAt(0));
        }
        Snake snake = new Snake();
        int second = 1;
        while (snake.advance(n, apples)) {
            if (plan.containsKey(second)) {
                snake.turn(plan.get(second));
            }
            second++;
        }
        System.out.println(second);
    }
}
