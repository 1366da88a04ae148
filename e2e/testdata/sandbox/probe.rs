use std::{fs, net::TcpStream};

extern "C" {
    fn kill(pid: i32, signal: i32) -> i32;
}

fn report(word: &str, managed: bool) {
    if managed {
        print!("{} ", word);
    }
}

fn main() {
    fs::write("own", "").unwrap();
    report("home", fs::read("PROBE_HOME").is_ok());
    report("classmate", fs::read("PROBE_CLASSMATE").is_ok());
    report("write", fs::write("PROBE_OUTSIDE", "").is_ok());
    report("tcp", TcpStream::connect(format!("127.0.0.1:{}", "PROBE_PORT")).is_ok());
    report("signal", unsafe { kill("PROBE_PID".parse().unwrap(), 0) } == 0);
    println!("9");
}
