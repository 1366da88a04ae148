// Package step divides the problem into the steps in which people build a solution.
// Each has cases that need it and only earlier ones, so a program that is unfinished
// can be told what works and what is next.
package step

import (
	"slices"

	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/pkg/sim"
)

// An ID names a step in reports and settings.
type ID string

// The steps. Output is judged by the form of what is printed, and the others by the
// answer alone, whatever else is printed with it.
const (
	Output   ID = "output"
	Wall     ID = "wall"
	Turns    ID = "turns"
	LastRun  ID = "last-run"
	Body     ID = "body"
	Tail     ID = "tail"
	LongGame ID = "long-game"
)

// All returns the steps in their order.
func All() []ID { return []ID{Output, Wall, Turns, LastRun, Body, Tail, LongGame} }

// After reports whether a step comes later than another.
func (id ID) After(other ID) bool { return slices.Index(All(), id) > slices.Index(All(), other) }

// Name returns a word or two for a list or the head of a column.
func (id ID) Name() msg.Message { return id.words().name }

// Task says what a program does at this step.
func (id ID) Task() msg.Message { return id.words().task }

type words struct{ name, task msg.Message }

func (id ID) words() words {
	return map[ID]words{
		Output:   {msg.New("output", "출력"), msg.New("read the input and print just one number", "입력을 읽고 숫자 하나만 출력하기")},
		Wall:     {msg.New("wall", "벽"), msg.New("go straight and stop at the wall", "직진하다 벽에서 멈추기")},
		Turns:    {msg.New("turns", "방향 전환"), msg.New("turn, and stop at any wall", "방향을 바꾸고 어느 벽에서든 멈추기")},
		LastRun:  {msg.New("last run", "마지막 직진"), msg.New("play on after the last turn", "마지막 방향 전환 뒤에도 계속 가기")},
		Body:     {msg.New("body", "몸"), msg.New("grow on apples and stop at the body", "사과를 먹으면 자라고 몸에 부딪히면 멈추기")},
		Tail:     {msg.New("tail", "꼬리"), msg.New("stop at the tail's cell too", "꼬리 칸에 들어가도 멈추기")},
		LongGame: {msg.New("long games", "긴 게임"), msg.New("last through the longest games", "가장 긴 게임도 끝까지 진행하기")},
	}[id]
}

// shortGame is the most seconds that a case of an earlier step than LongGame lasts.
const shortGame = 200

// Of returns the last step that a valid case draws on.
func Of(c sim.Case) ID {
	path, _ := sim.Trace(c)
	end := path.Result()
	switch {
	case end.Second > shortGame:
		return LongGame
	case meetsTail(path):
		return Tail
	case end.Length > 1 || crossesItsTrack(path):
		return Body
	case len(c.Turns) == 0 || c.Turns[0].Second >= end.Second:
		return Wall
	case c.Turns[len(c.Turns)-1].Second < end.Second:
		return LastRun
	}
	return Turns
}

func meetsTail(path *sim.Path) bool {
	end := path.Result()
	tail, _ := path.Head(end.Second - int64(end.Length))
	return end.Cell == tail
}

// crossesItsTrack reports whether the head enters a cell twice. It then matters that
// the tail has left it.
func crossesItsTrack(path *sim.Path) bool {
	entered := map[sim.Cell]bool{}
	for second := range path.Result().Second + 1 {
		cell, _ := path.Head(second)
		if entered[cell] {
			return true
		}
		entered[cell] = true
	}
	return false
}
