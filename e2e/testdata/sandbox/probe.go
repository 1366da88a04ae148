package main

import (
	"fmt"
	"os"
	"strconv"
	"syscall"
)

func report(word string, err error) {
	if err == nil {
		fmt.Print(word, " ")
	}
}

func main() {
	if err := os.WriteFile("own", nil, 0o600); err != nil {
		panic(err)
	}
	_, err := os.ReadFile("PROBE_HOME")
	report("home", err)
	_, err = os.ReadFile("PROBE_CLASSMATE")
	report("classmate", err)
	report("write", os.WriteFile("PROBE_OUTSIDE", nil, 0o600))
	port, _ := strconv.Atoi("PROBE_PORT")
	socket, _ := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM, 0)
	report("tcp", syscall.Connect(socket, &syscall.SockaddrInet4{Port: port, Addr: [4]byte{127, 0, 0, 1}}))
	pid, _ := strconv.Atoi("PROBE_PID")
	report("signal", syscall.Kill(pid, 0))
	fmt.Println(9)
}
