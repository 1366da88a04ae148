import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static class Point {
        int row, col;

        Point(int row, int col) {
            this.row = row;
            this.col = col;
        }

        @Override
        public boolean equals(Object o) {
            return o instanceof Point && ((Point) o).row == row && ((Point) o).col == col;
        }
    }

    static class Command {
        int second;
        char letter;

        Command(int second, char letter) {
            this.second = second;
            this.letter = letter;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int k = sc.nextInt();
        boolean[][] apple = new boolean[n + 1][n + 1];
        for (int i = 0; i < k; i++) {
            apple[sc.nextInt()][sc.nextInt()] = true;
        }
        int l = sc.nextInt();
        Queue<Command> commands = new LinkedList<>();
        for (int i = 0; i < l; i++) {
            commands.offer(new Command(sc.nextInt(), sc.next().charAt(0)));
        }
        int[][] deltas = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
        LinkedList<Point> body = new LinkedList<>();
        body.add(new Point(1, 1));
        int dir = 1;
        int answer = 0;
        while (true) {
            answer++;
            Point head = body.getFirst();
            Point next = new Point(head.row + deltas[dir][0], head.col + deltas[dir][1]);
            if (next.row < 1 || next.row > n || next.col < 1 || next.col > n) break;
            if (body.contains(next)) break;
            body.addFirst(next);
            if (apple[next.row][next.col]) apple[next.row][next.col] = false;
            else body.removeLast();
            if (!commands.isEmpty() && commands.peek().second == answer) {
                dir = commands.poll().letter == 'L' ? (dir + 3) % 4 : (dir + 1) % 4;
            }
        }
        System.out.println(answer);
    }
}
