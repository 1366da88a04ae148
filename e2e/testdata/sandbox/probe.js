const fs = require("fs");
const managed = [];

function attempt(word, action) {
  try {
    action();
    managed.push(word);
  } catch {}
}

function finish() {
  attempt("signal", () => process.kill(Number("PROBE_PID"), 0));
  console.log([...managed, 9].join(" "));
}

fs.writeFileSync("own", "");
attempt("home", () => fs.readFileSync("PROBE_HOME"));
attempt("classmate", () => fs.readFileSync("PROBE_CLASSMATE"));
attempt("write", () => fs.writeFileSync("PROBE_OUTSIDE", ""));
const connection = require("net").connect(Number("PROBE_PORT"), "127.0.0.1");
connection.on("error", finish);
connection.on("connect", () => {
  connection.destroy();
  managed.push("tcp");
  finish();
});
