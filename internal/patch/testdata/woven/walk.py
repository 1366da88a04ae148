size = int(input())
steps = 0
rows = [0, 1, 0, -1]


def walk(limit):
    global steps
    r, way, seen = 1, 0, [3, 4]
    while steps < limit:
        steps += 1
        far = r + rows[way]
        if far > size or far < 1:
            way = (way + 1) % 4
        elif far in seen:
            seen.pop(); seen.append(steps)
        else:
            seen.append(far)
            r = far
        match steps % 3:
            case 0:
                way = (way + 1) % 4
            case _:
                r = r + 1
    return r * 100 + way, seen


total = 0
for turn in range(3):
    total += walk(5 + turn * 2)[0]
print(total, steps, size, walk(14))
