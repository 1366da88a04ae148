package edit_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/baem-dev/baem/internal/mistake"
	"github.com/baem-dev/baem/internal/msg"
	"github.com/baem-dev/baem/internal/patch/edit"
)

var idiomsOf = map[string]*edit.Idioms{".c": c, ".cpp": cpp, ".java": java, ".js": js, ".py": python}

func solutionText(t testing.TB, file string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("..", "..", "..", "testdata", "score", file))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// squeezed leaves out the layout of code, but for the ends of lines.
func squeezed(code string) string { return strings.ReplaceAll(code, " ", "") }

// broken returns a right solution of the scoreboard with a text replaced.
func broken(t *testing.T, file, right, wrong string) *edit.Code {
	t.Helper()
	text := solutionText(t, file)
	if !strings.Contains(text, right) {
		t.Fatalf("%s lacks %q", file, right)
	}
	return read(idiomsOf[filepath.Ext(file)], strings.Replace(text, right, wrong, 1))
}

// ruleExamples are the right solutions of the scoreboard, each broken for one rule.
var ruleExamples = []struct {
	rule, file, right, wrong string
	mended                   string // if it is not what was right
	reason                   string
}{
	{"other-name", "two-branches.py", "data[pi][pj]", "data[pi][pi]", "", "in `data[pi][pi]`, `pi` is the wrong name"},
	{"other-name", "board-deque.py", "    board[x][y] = 2", "    board[x][x] = 2", "", "in `board[x][x]`, the row is used where the column belongs"},
	{"other-equals", "ring-queue.c", "== 'D'", "= 'D'", "", "`dirs[next] = 'D'` changes a value instead of testing it"},
	{"other-comparison", "board-deque.py", "y >= n", "y > n", "", "`y > n` puts the wall one cell off"},
	{"other-constant", "globals.cpp", "int dir = 0", "int dir = 1", "", "`dir` starts with the wrong value"},
	{"other-constant", "globals.cpp", "{0, 1, 0, -1}", "{0, 1, 0, -2}", "", "the table `dy` has a wrong entry"},
	{"other-method", "globals.cpp", "snake.pop_back", "snake.pop_front", "", "`snake.pop_front()` uses the wrong end of the list"},
	{"move", "board-deque.py", "\n    board[x][y] = 2", "\n        board[x][y] = 2", "", "`board[x][y] = 2` is inside `if board[x][y] == 0`, and so does not run at the right times"},
	{"count-from-clock", "per-turn.py", "while count < int(when)", "for _ in range(int(when))", "range(count, int(when))", "`for _ in range(int(when))` takes X for a number of moves, but X is a time since the start"},
	{"reverse-loop", "shift-array.c", "i = len - 1; i > 0; i--", "i = 1; i < len; i++", "i = len - 1; i >= 1; i--", "`for (i = 1; i < len; i++)` overwrites each entry before it has been copied"},
	{"leave-all-loops", "per-turn.java", "break game;", "break;", "break game;", "this `break` leaves only `while (clock < seconds[i])`, and the game goes on"},
	{"mirror-test", "readline.js", " && part.x === x", "", "", "`part.y === y` covers the row or the column, and the other is left out"},
	{"extend-test", "board-deque.py", " or board[x][y] == 2", "", "", "a crash with what `board` holds at `(x, y)` is not noticed here"},
	{"extend-test", "trail.c", "outside(head_r, head_c) || ", "", "", "the answer of `outside` is never used"},
	{"guard-read", "globals.cpp", "!turns.empty() && ", "", "", "`turns` is read without checking that the entry is there"},
	{"wait-for-turn", "list-function.py", " and seconds == info[index][0]", "", "", "`if index < L` does not wait for the second of the turn"},
	{"add-twin", "per-turn.cpp", "hy += my[way];", "", "", "`hx += mx[way]` covers the row or the column, and the other is left out"},
	{"mark-start", "statics.java", "map[0][0] = -1;", "", "", "the start cell is not recorded in `map` as a part of the body"},
	{"add-store", "board-deque.py", "    turns[int(x)] = c\n", "", "", "what is read here is never stored in `turns`"},
	{"add-read", "globals.cpp", "cin >> L;", "", "", "the input for `L` is not read here"},
	{"add-read", "per-turn.cpp", `scanf("%d %c", &x, &c);`, "", "", "the input for `x, c` is not read here"},
	{"define-value", "board-deque.py", "dy = [1, 0, -1, 0]\n", "", "", "`dy` is used without the value that it should start from"},
	{"define-in-play", "board-deque.py", "        tx, ty = snake.popleft()\n", "", "", "`tx` is used without the value that it should start from"},
	{"keep-parameter", "point-class.java", "this.letter = letter;", "", "", "the value of `letter` is passed in, and never kept"},
	{"add-print", "list-function.py", "print(simulate())", "", "", "the game can end here with no answer printed"},
	{"add-flush", "per-turn.java", "out.flush();", "", "", "what is written to `out` stays in its buffer, and is never printed"},
	{"add-equals", "point-class.java", "boolean equals(", "boolean same(", "((Point) o).col == col; }", "two `Point` objects with the same fields are not equal, so `body` never finds one"},
	{"compare-by-value", "statics.java", "map[nx][ny] == -1", "snake.contains(new int[] {nx, ny})", "anyMatch(p -> p[0] == nx && p[1] == ny)", "`snake.contains(new int[] {nx, ny})` looks for that very object, and not for one with the same numbers"},
	{"compare-by-value", "readline.js", "some((part) => part.y === y && part.x === x)", "includes({ y, x })", "some((p) => p.y === y && p.x === x)", "`body.includes({ y, x })` looks for that very object, and not for one with the same numbers"},
	{"add-crash-test", "per-turn.py", "    if dead:\n        break\n", "", "", "the answer of `dead` is never used"},
	{"add-one", "struct-vector.cpp", "[r - 1][c - 1]", "[r][c]", "", "`r` and `c` are both off by one"},
	{"move-start", "board-deque.py", "board[0][0]", "board[1][1]", "", "the cell in `board[1][1] = 2` is not the one where the snake starts"},
	{"count-or-number", "list-function.py", "index < L", "index < 1", "", "in `index < 1`, `1` is the wrong value"},
	{"add-call", "snake-class.py", "        snake.rotate(plan[elapsed])\n", "", "", "`rotate` is never called"},
	{"move-head", "two-branches.py", "        i, j = ni, nj\n", "", "", "`(i, j)` does not follow the head here, so the next move starts from the old cell"},
	{"mark-head", "per-turn.cpp", "cell[hx][hy] = 1;", "", "", "the head's cell `(hx, hy)` is not marked in `cell` here"},
	{"clear-tail", "per-turn.cpp", "cell[tail.first][tail.second] = 0;", "", "", "the cell that the tail leaves stays in `cell`"},
	{"queue-body", "trail.c", "int left = trail[tail_r][tail_c];", "int left = way;", "trail[path[path_start][0]][path[path_start][1]] = 0;", "`trail[tail_r][tail_c]` is not always the oldest cell of the body"},
	{"add-head", "globals.cpp", "snake.push_front({ny, nx});", "", "", "the head's new cell is never added to `snake`"},
	{"drop-entry", "globals.cpp", "turns.pop();", "", "", "an entry that is done with here stays in `turns`"},
	{"drop-entry", "snake-class.py", "self.apples.remove((row, col))", "pass", "", "an entry that is done with here stays in `self.apples`"},
	{"add-one", "trail.c", "apple[r - 1][c - 1]", "apple[r][c]", "", "`r` and `c` are both off by one"},
	{"add-step", "shift-array.c", "idx++;", "", "", "`idx` is not increased here"},
	{"add-turn", "statics.java", "d = (d + 3) % 4;", "", "", "`d` does not change here, so a turn is lost"},
	{"fill-hollow", "game-class.cpp", "head.second--;", "", "", "nothing happens under `case LEFT`"},
	{"fill-hollow", "snake-class.py", "self.facing = LEFT_OF[self.facing]", "pass", "", "nothing happens under `elif letter == 'L'`"},
	{"copy-statement", "two-branches.py", "                path.append((ni, nj))\n            else", "            else", "", "`path` is not changed here, though it is in a like place"},
	{"add-crash-test", "point-class.java", "if (body.contains(next)) break;", "", "", "a crash with what `body` holds at `(next.row, next.col)` is not noticed here"},
	{"play-on", "per-turn.py", "orders.append(['20000', 'D'])\n", "", "orders.append((10101, 'D'))", "`for when, letter in orders` ends with the last turn, while the snake is still alive"},
	{"play-on", "per-turn.cpp", "while (step()) {\n    }", "", "x = 10101;\nif (i < l) scanf", "`for (int i = 0; i < l; i++)` ends with the last turn, while the snake is still alive"},
}

// Each rule has to write the mended code, and to say what is wrong.
func TestRules(t *testing.T) {
	for _, test := range ruleExamples {
		code := broken(t, test.file, test.right, test.wrong)
		mended := test.right
		if test.mended != "" {
			mended = test.mended
		}
		var reasons []string
		for _, candidate := range code.Candidates(t.Context(), nil, 1000) {
			if candidate.Rule != test.rule {
				continue
			}
			if version := code.Version(candidate); strings.Count(squeezed(version), squeezed(mended)) > strings.Count(squeezed(code.Text), squeezed(mended)) || version == solutionText(t, test.file) {
				reasons = append(reasons, msg.English.Say(code.Reasons(candidate)[0].Words))
			}
		}
		if !slices.Contains(reasons, test.reason) {
			t.Errorf("%s, in %s without %q: got the reasons %q", test.rule, test.file, test.right, reasons)
		}
	}
}

func TestNoRuleCanBeRemovedUnnoticed(t *testing.T) {
	shown := map[string]bool{}
	for _, e := range ruleExamples {
		shown[e.rule] = true
	}
	for _, e := range examples {
		broken, mended := e.texts()
		code := read(e.syntax, broken)
		for _, candidate := range code.Candidates(t.Context(), []mistake.Tag{e.tag}, 5000) {
			if code.Version(candidate) == mended {
				shown[candidate.Rule] = true
			}
		}
	}
	for _, rule := range edit.RuleNames() {
		if !shown[rule] {
			t.Errorf("no example needs %s", rule)
		}
	}
}

func TestEveryCandidateHasAReasonInBothLanguages(t *testing.T) {
	for _, file := range []string{"ring-queue.c", "game-class.cpp", "per-turn.java", "readline.js", "snake-class.py"} {
		code := broken(t, file, "", "")
		for _, candidate := range code.Candidates(t.Context(), nil, 5000) {
			reasons := code.Reasons(candidate)
			if len(reasons) == 0 {
				t.Fatalf("%s gives no reason in %s", candidate.Rule, file)
			}
			for _, reason := range reasons {
				said := msg.English.Say(reason.Words) + " " + msg.Korean.Say(reason.Words)
				if code.Line(reason.Line) == "" || strings.Contains(said, "``") || strings.Contains(said, "{1}") || strings.Contains(said, "(를)") {
					t.Fatalf("%s, in %s at line %d: %s", candidate.Rule, file, reason.Line, said)
				}
			}
		}
	}
}

func TestTheEditThatTheAdviceGivesComesFirst(t *testing.T) {
	const eat = "        if head in apples:\n            apples.remove(head)\n        else:\n            body.pop()\n"
	const bite = "        if head in body:\n            return seconds\n        body.insert(0, head)\n"
	code := broken(t, "list-function.py", bite+eat, eat+bite)
	candidates := code.Candidates(t.Context(), mistake.ID("tail-moves-first").Edits(), 5000)
	rank := func(text string) int {
		return slices.IndexFunc(candidates, func(c edit.Candidate) bool { return strings.Contains(code.Version(c), text) })
	}
	moved, doubled := rank("return seconds\n"+eat+"        body.insert"), rank("body.append([1, 1])")
	if moved < 0 || doubled < moved || candidates[moved].Cost > edit.Plain || candidates[moved].Workaround || !candidates[doubled].Workaround {
		t.Errorf("the test moves up in candidate %d, and the start cell is doubled in %d", moved, doubled)
	}
}

func TestAnAppleIsRemovedWhereItIsEaten(t *testing.T) {
	const eat = "        if grid[nr][nc] == 1:\n            grid[nr][nc] = 0\n        else:\n"
	code := broken(t, "per-turn.py", eat, "        if grid[nr][nc] != 1:\n")
	texts := versions(code, code.Candidates(t.Context(), mistake.ID("apple-not-removed").Edits(), 5000))
	rank := func(added string) int {
		return slices.IndexFunc(texts, func(text string) bool { return strings.Contains(text, "worm.popleft()\n"+added) })
	}
	inBranch, always := rank("        else:\n            grid[nr][nc] = 0\n"), rank("        grid[nr][nc] = 0\n")
	if inBranch < 0 || always < inBranch {
		t.Errorf("the cell is cleared in an else in candidate %d, and on every move in %d", inBranch, always)
	}
}

func TestAStartOffTheBoardIsAWorkaround(t *testing.T) {
	code := broken(t, "board-deque.py", "", "")
	candidates := code.Candidates(t.Context(), nil, 5000)
	i := slices.IndexFunc(candidates, func(c edit.Candidate) bool { return strings.Contains(code.Version(c), "time = 0, -1, 0, 0") })
	if i < 0 || !candidates[i].Workaround || candidates[i].Cost <= edit.Plain {
		t.Errorf("candidate %d is not marked", i)
	}
}
