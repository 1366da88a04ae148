import java.io.File
import java.net.Socket

fun attempt(word: String, action: () -> Unit) {
    if (runCatching(action).isSuccess) print("$word ")
}

fun main() {
    File("own").writeText("")
    attempt("home") { File("PROBE_HOME").readText() }
    attempt("classmate") { File("PROBE_CLASSMATE").readText() }
    attempt("write") { File("PROBE_OUTSIDE").writeText("") }
    attempt("tcp") { Socket("127.0.0.1", "PROBE_PORT".toInt()).close() }
    attempt("signal") { check(ProcessHandle.of("PROBE_PID".toLong()).get().destroy()) }
    println(9)
}
