package baem;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.zip.*;

/** Runs javac once for each line of arguments that it reads. A run knows no symbol of the one before. */
public final class Compiler {
    /** The exit codes above this one are for javac's own failures, which a fresh process may not have. */
    private static final int BAD_ARGUMENTS = 2;

    public static void main(String[] args) throws IOException {
        if (args.length > 0) {
            packHelpers(Paths.get(args[0]));
            return;
        }
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String request = requests.readLine(); request != null; request = requests.readLine()) {
            int status;
            try (PrintWriter output = new PrintWriter("stderr.txt", "UTF-8")) {
                status = com.sun.tools.javac.Main.compile(request.split("\t"), output);
            }
            System.out.println(status > BAD_ARGUMENTS ? "cold" : status);
        }
    }

    /** Compiles this class and the server into a jar, by way of the jar's folder. */
    private static void packHelpers(Path jar) throws IOException {
        String[] arguments = {"-nowarn", "-XDstringConcat=inline", "-d", jar.getParent().toString(), "baem/Compiler.java", "baem/Server.java"};
        if (com.sun.tools.javac.Main.compile(arguments) != 0) {
            System.exit(1);
        }
        try (ZipOutputStream out = new ZipOutputStream(new FileOutputStream(jar.toFile()))) {
            for (File made : jar.resolveSibling("baem").toFile().listFiles()) {
                out.putNextEntry(new ZipEntry("baem/" + made.getName()));
                Files.copy(made.toPath(), out);
            }
        }
    }
}
