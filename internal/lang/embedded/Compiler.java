package baem;

import java.io.*;
import java.nio.charset.StandardCharsets;

/** Runs javac once for each line of arguments that it reads. A run knows no symbol of the one before. */
public final class Compiler {
    /** The exit codes above this one are for javac's own failures, which a fresh process may not have. */
    private static final int BAD_ARGUMENTS = 2;

    public static void main(String[] args) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String request = requests.readLine(); request != null; request = requests.readLine()) {
            int status;
            try (PrintWriter output = new PrintWriter("stderr.txt", "UTF-8")) {
                status = com.sun.tools.javac.Main.compile(request.split("\t"), output);
            }
            System.out.println(status > BAD_ARGUMENTS ? "cold" : status);
        }
    }
}
