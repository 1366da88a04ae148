use std::collections::{HashMap, HashSet, VecDeque};
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace().map(|word| match word {
        "D" => 1,
        "L" => 3,
        _ => word.parse::<i32>().unwrap(),
    });
    let mut next = || words.next().unwrap();
    let size = next();
    let mut apples: HashSet<(i32, i32)> = (0..next()).map(|_| (next(), next())).collect();
    let turns: HashMap<i32, i32> = (0..next()).map(|_| (next(), next())).collect();

    let (mut head, mut heading, mut second) = ((1, 1), 0, 0);
    let mut snake = VecDeque::from([head]);
    loop {
        second += 1;
        let way = [(0, 1), (1, 0), (0, -1), (-1, 0)][heading as usize];
        head = (head.0 + way.0, head.1 + way.1);
        if head.0 < 1 || head.1 < 1 || head.0 >= size || head.1 >= size || snake.contains(&head) {
            break;
        }
        snake.push_back(head);
        if !apples.remove(&head) {
            snake.pop_front();
        }
        heading = (heading + turns.get(&second).unwrap_or(&0)) % 4;
    }
    println!("{}", second);
}
