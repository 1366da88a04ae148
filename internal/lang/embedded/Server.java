package baem;

import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;

/** Runs a solution once per request, each time under a fresh class loader. */
public final class Server {
    private static final long FIRST_RUN_MICROS = 300_000;
    private static final long GARBAGE_KEPT = 32 << 20;
    /** Is longer than the time between two of baem's looks, so that waiting does not pass for work. */
    private static final long PATIENT_MILLIS = 50;

    /** Names through which a solution reaches state that outlives its class loader. */
    private static final String[] UNUSUAL = {
        "java/lang/Runtime", "java/lang/ProcessBuilder", "java/io/FileDescriptor", "setAccessible",
        "java/lang/management/", "java/util/concurrent/Executors", "java/util/concurrent/ForkJoin", "java/util/Timer",
        "java/util/logging/", "setProperty", "setDefault", "setSecurityManager", "parallel", "sun/", "/dev/",
    };

    private static final Map<String, byte[]> classes = new HashMap<>();
    private static JarFile archive;
    private static volatile int status;
    private static volatile boolean exited;

    public static void main(String[] args) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        PrintStream replies = System.out;
        Path classPath = Paths.get(args[0]);
        archive = Files.isDirectory(classPath) ? null : new JarFile(args[0]);
        String name = archive == null ? args[1] : archive.getManifest().getMainAttributes().getValue("Main-Class");
        requests.readLine();
        replies.println("ready");
        // The first run also loads the parts of the library that the solution uses.
        long allowance = FIRST_RUN_MICROS;
        for (String request = requests.readLine(); request != null; request = requests.readLine()) {
            long limit = Long.parseLong(request);
            long began = System.nanoTime();
            String ending = run(classPath, name, limit == 0 ? Long.MAX_VALUE : limit + allowance);
            // Asking for the CPU time of every run would cost more than most runs do.
            long micros = Math.min((System.nanoTime() - began) / 1000, limit == 0 ? Long.MAX_VALUE : limit);
            replies.println(ending + " " + peakMemory() + " " + micros);
            allowance = 0;
            // The heap is the judge's, so garbage counts. That of earlier runs must not.
            if (heapInUse() > GARBAGE_KEPT) {
                System.gc();
            }
        }
        giveUp();
    }

    /** Stands in for System.exit. Whatever the solution prints after it is dropped. */
    public static void exit(int code) {
        if (!exited) {
            status = code & 0xFF;
            exited = true;
        }
        throw new Error("exit");
    }

    private static void giveUp() {
        Runtime.getRuntime().halt(1);
    }

    private static String run(Path classPath, String name, long limit) throws Exception {
        status = 0;
        exited = false;
        try (InputStream in = new FileInputStream("input.txt");
                Output out = new Output("output.txt");
                Output err = new Output("stderr.txt")) {
            // As in a real JVM, nothing flushes these at the end.
            System.setIn(new BufferedInputStream(in));
            System.setOut(new PrintStream(new BufferedOutputStream(out, 128), true));
            System.setErr(new PrintStream(new BufferedOutputStream(err, 128), true));
            new MainThread(new Loader(classPath), name).start();
            for (Thread[] alive = new Thread[2]; Thread.enumerate(alive) > 1; ) {
                Thread other = alive[alive[0] == Thread.currentThread() ? 1 : 0];
                if (other.isDaemon()) {
                    giveUp();
                }
                if (!endsWithin(other, limit)) {
                    return stop(other) ? "cpu" : "stuck";
                }
            }
        }
        return Integer.toString(status);
    }

    /** Waits until a thread has ended or has used its CPU time. baem itself notices one that sleeps. */
    private static boolean endsWithin(Thread thread, long limit) throws InterruptedException {
        for (long used = 0; used < limit; used = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) / 1000) {
            thread.join(Math.max((limit - used) / 1000, PATIENT_MILLIS));
            if (!thread.isAlive()) {
                return true;
            }
        }
        return false;
    }

    /** Ends a thread, and reports whether the JVM is fit for another run. Since Java 20 it cannot. */
    private static boolean stop(Thread thread) {
        exited = true;
        for (StackTraceElement call : thread.getStackTrace()) {
            if (call.getMethodName().equals("<clinit>")) {
                return false;
            }
        }
        try {
            Thread.class.getMethod("stop").invoke(thread);
            thread.join(PATIENT_MILLIS);
        } catch (ReflectiveOperationException | InterruptedException impossible) {
            return false;
        }
        return Thread.activeCount() == 1;
    }

    private static final class MainThread extends Thread {
        private final String className;

        MainThread(ClassLoader loader, String className) {
            super("main");
            this.className = className;
            setContextClassLoader(loader);
        }

        @Override
        public void run() {
            try {
                Method main = getContextClassLoader().loadClass(className).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
            } catch (InvocationTargetException thrown) {
                crash(thrown.getCause());
            } catch (Error thrown) {
                crash(thrown);
            } catch (Exception unusual) {
                giveUp();
            }
        }

        private static void crash(Throwable thrown) {
            if (!exited) {
                System.err.print("Exception in thread \"main\" ");
                thrown.printStackTrace();
                status = 1;
            }
        }
    }

    private static long heapInUse() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private static long peakMemory() {
        try (InputStream in = new FileInputStream("/proc/self/status")) {
            byte[] raw = new byte[4096];
            String text = new String(raw, 0, in.read(raw), StandardCharsets.ISO_8859_1);
            int at = text.indexOf("VmHWM:") + "VmHWM:".length();
            return Long.parseLong(text.substring(at, text.indexOf("kB", at)).trim()) << 10;
        } catch (IOException | RuntimeException elsewhere) {
            return heapInUse() + (48 << 20);
        }
    }

    private static final class Output extends FilterOutputStream {
        Output(String name) throws IOException {
            super(new FileOutputStream(name, true));
        }

        @Override
        public void write(byte[] bytes, int from, int count) throws IOException {
            if (!exited) {
                out.write(bytes, from, count);
            }
        }
    }

    private static final class Loader extends ClassLoader {
        private final Path classPath;

        Loader(Path classPath) {
            // The system's loader would find the solution's classes, and keep them.
            super(getSystemClassLoader().getParent());
            this.classPath = classPath;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(Server.class.getName())) {
                return Server.class;
            }
            synchronized (classes) {
                try {
                    if (!classes.containsKey(name)) {
                        classes.put(name, patch(read(name.replace('.', '/') + ".class")));
                    }
                } catch (IOException missing) {
                    throw new ClassNotFoundException(name);
                }
                return defineClass(name, classes.get(name), 0, classes.get(name).length);
            }
        }

        private byte[] read(String file) throws IOException {
            if (archive == null) {
                return Files.readAllBytes(classPath.resolve(file));
            }
            ZipEntry entry = archive.getEntry(file);
            if (entry == null) {
                throw new FileNotFoundException(file);
            }
            byte[] raw = new byte[(int) entry.getSize()];
            try (DataInputStream in = new DataInputStream(archive.getInputStream(entry))) {
                in.readFully(raw);
            }
            return raw;
        }
    }

    /**
     * Points a class file's calls of System.exit at this class, by adding it to the constant pool. A
     * security manager could do the same, but newer JVMs have none.
     */
    private static byte[] patch(byte[] raw) throws IOException {
        final int utf8 = 1, classEntry = 7, methodEntry = 10;
        final int[] sizes = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        ByteBuffer file = ByteBuffer.wrap(raw);
        int count = file.getChar(8), end = 10;
        int[] offsets = new int[count];
        String[] texts = new String[count];
        for (int i = 1; i < count; i++) {
            int tag = raw[end];
            offsets[i] = end + 1;
            end += 1 + sizes[tag];
            if (tag == utf8) {
                int length = file.getChar(offsets[i]);
                texts[i] = new String(raw, end, length, StandardCharsets.ISO_8859_1);
                end += length;
                for (String name : UNUSUAL) {
                    if (texts[i].startsWith(name) && !texts[i].endsWith("Exception")) {
                        giveUp();
                    }
                }
            } else if (sizes[tag] == 8) {
                i++; // A long or a double takes two places.
            }
        }
        for (int at : offsets) {
            if (at > 0 && raw[at - 1] == methodEntry
                    && texts[file.getChar(offsets[file.getChar(at)])].equals("java/lang/System")
                    && texts[file.getChar(offsets[file.getChar(at + 2)])].equals("exit")) {
                file.putChar(at, (char) (count + 1));
            }
        }
        file.putChar(8, (char) (count + 2));
        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(patched);
        out.write(raw, 0, end);
        out.writeByte(utf8);
        out.writeUTF(Server.class.getName().replace('.', '/'));
        out.writeByte(classEntry);
        out.writeShort(count);
        out.write(raw, end, raw.length - end);
        return patched.toByteArray();
    }
}
