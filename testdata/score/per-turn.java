import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
        int size = Integer.parseInt(in.readLine().trim());
        int appleCount = Integer.parseInt(in.readLine().trim());
        int[][] board = new int[size + 1][size + 1];
        for (int i = 0; i < appleCount; i++) {
            String[] words = in.readLine().split(" ");
            board[Integer.parseInt(words[0])][Integer.parseInt(words[1])] = 2;
        }
        int turnCount = Integer.parseInt(in.readLine().trim());
        int[] seconds = new int[turnCount + 1];
        char[] letters = new char[turnCount + 1];
        for (int i = 0; i < turnCount; i++) {
            String[] words = in.readLine().split(" ");
            seconds[i] = Integer.parseInt(words[0]);
            letters[i] = words[1].charAt(0);
        }
        seconds[turnCount] = Integer.MAX_VALUE;

        List<Integer> rows = new ArrayList<>();
        List<Integer> cols = new ArrayList<>();
        int r = 1, c = 1, heading = 0, clock = 0;
        rows.add(r);
        cols.add(c);
        board[r][c] = 1;
        game:
        for (int i = 0; i <= turnCount; i++) {
            while (clock < seconds[i]) {
                clock++;
                switch (heading) {
                    case 0: c++; break;
                    case 1: r++; break;
                    case 2: c--; break;
                    case 3: r--; break;
                }
                if (r < 1 || c < 1 || r > size || c > size || board[r][c] == 1) {
                    break game;
                }
                if (board[r][c] != 2) {
                    board[rows.remove(0)][cols.remove(0)] = 0;
                }
                board[r][c] = 1;
                rows.add(r);
                cols.add(c);
            }
            if (letters[i] == 'D') {
                heading = (heading + 1) % 4;
            } else {
                heading = (heading + 3) % 4;
            }
        }
        out.write(clock + "\n");
        out.flush();
    }
}
