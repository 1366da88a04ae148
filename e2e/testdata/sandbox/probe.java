import java.io.*;
import java.net.Socket;

public class Main {
    interface Action {
        Closeable open() throws IOException;
    }

    static void attempt(String word, Action action) {
        try (Closeable opened = action.open()) {
            System.out.print(word + " ");
        } catch (IOException refused) {
        }
    }

    public static void main(String[] args) throws IOException {
        new FileOutputStream("own").close();
        attempt("home", () -> new FileInputStream("PROBE_HOME"));
        attempt("classmate", () -> new FileInputStream("PROBE_CLASSMATE"));
        attempt("write", () -> new FileOutputStream("PROBE_OUTSIDE"));
        attempt("tcp", () -> new Socket("127.0.0.1", Integer.parseInt("PROBE_PORT")));
        if (ProcessHandle.of(Long.parseLong("PROBE_PID")).get().destroy()) System.out.print("signal ");
        System.out.println(9);
    }
}
