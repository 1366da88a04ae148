package proc

import "syscall"

type confiner struct{}

func (confiner) start([]string, *syscall.ProcAttr, Sandbox) (pid int, err error) {
	return 0, ErrNoSandbox
}
