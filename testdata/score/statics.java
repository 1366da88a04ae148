import java.io.*;
import java.util.*;

public class Main {
    static int N;
    static int[][] map;
    static HashMap<Integer, String> turns = new HashMap<>();
    static int[] dx = {0, 1, 0, -1};
    static int[] dy = {1, 0, -1, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine());
        map = new int[N][N];
        int K = Integer.parseInt(br.readLine());
        for (int i = 0; i < K; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int r = Integer.parseInt(st.nextToken()) - 1;
            int c = Integer.parseInt(st.nextToken()) - 1;
            map[r][c] = 1;
        }
        int L = Integer.parseInt(br.readLine());
        for (int i = 0; i < L; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            turns.put(Integer.parseInt(st.nextToken()), st.nextToken());
        }
        System.out.println(solve());
    }

    static int solve() {
        Deque<int[]> snake = new ArrayDeque<>();
        snake.add(new int[] {0, 0});
        map[0][0] = -1;
        int time = 0;
        int d = 0;
        while (true) {
            time++;
            int nx = snake.peekLast()[0] + dx[d];
            int ny = snake.peekLast()[1] + dy[d];
            if (nx < 0 || ny < 0 || nx >= N || ny >= N || map[nx][ny] == -1) {
                break;
            }
            if (map[nx][ny] == 0) {
                int[] tail = snake.pollFirst();
                map[tail[0]][tail[1]] = 0;
            }
            map[nx][ny] = -1;
            snake.addLast(new int[] {nx, ny});
            if (turns.containsKey(time)) {
                if (turns.get(time).equals("D")) {
                    d = (d + 1) % 4;
                } else {
                    d = (d + 3) % 4;
                }
            }
        }
        return time;
    }
}
