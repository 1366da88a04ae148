#include <bits/stdc++.h>
using namespace std;

struct Pos {
    int r, c;
};

int n;
bool apple[105][105];
map<int, char> order;
const int dr[] = {-1, 0, 1, 0};
const int dc[] = {0, 1, 0, -1};

bool crashes(const vector<Pos>& body, int r, int c) {
    if (r < 0 || c < 0 || r >= n || c >= n) return true;
    for (int i = 0; i < (int)body.size(); i++) {
        if (body[i].r == r && body[i].c == c) return true;
    }
    return false;
}

int play() {
    vector<Pos> body;
    body.push_back({0, 0});
    int d = 1;
    for (int t = 1;; t++) {
        int r = body.back().r + dr[d];
        int c = body.back().c + dc[d];
        if (crashes(body, r, c)) return t;
        body.push_back({r, c});
        if (apple[r][c]) {
            apple[r][c] = false;
        } else {
            body.erase(body.begin());
        }
        if (order.count(t)) {
            d += order[t] == 'D' ? 1 : -1;
            if (d < 0) d = 3;
            if (d > 3) d = 0;
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int k, l;
    cin >> n >> k;
    while (k--) {
        int r, c;
        cin >> r >> c;
        apple[r - 1][c - 1] = true;
    }
    cin >> l;
    while (l--) {
        int x;
        char c;
        cin >> x >> c;
        order[x] = c;
    }
    cout << play();
}
