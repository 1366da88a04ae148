public class Main {
    static int size, steps;
    static int walk(int limit) {
        int r = 1, way = 0, sum = 0;
        while (steps < limit) {
            steps++;
            int far = r + way - 1;
            if (far > size || far < 1) way = (way + 1) % 4;
            else if (far == 2) sum += steps;
            else {
                sum = sum * 2 + far;
                r = far;
            }
            switch (steps % 3) {
            case 0:
                way = (way + 1) % 4;
                break;
            default:
                r = r + 1;
            }
            do sum--; while (sum > 50);
        }
        return r * 1000 + way * 100 + sum;
    }
    public static void main(String[] args) {
        int total = 0;
        size = new java.util.Scanner(System.in).nextInt();
        for (int turn = 0; turn < 3; turn++) total += walk(5 + turn * 2);
        System.out.println(total + " " + steps + " " + size);
    }
}
