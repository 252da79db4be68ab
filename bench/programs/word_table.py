# Dynamic programming tables: edit distance and a knapsack.
try:
    range = xrange
except NameError:
    pass


def edit_distance(first, second):
    table = [[0] * (len(second) + 1) for _ in range(len(first) + 1)]
    for i in range(len(first) + 1):
        for j in range(len(second) + 1):
            if i == 0 or j == 0:
                table[i][j] = i + j
            elif first[i - 1] == second[j - 1]:
                table[i][j] = table[i - 1][j - 1]
            else:
                table[i][j] = 1 + min(table[i - 1][j], table[i][j - 1], table[i - 1][j - 1])
    return table[-1][-1]


def knapsack(items, room):
    best = [0] * (room + 1)
    for weight, value in items:
        for used in range(room, weight - 1, -1):
            best[used] = max(best[used], best[used - weight] + value)
    return best[room]


first = "".join(chr(97 + i * i % 7) for i in range(900))
second = "".join(chr(97 + i * i * i % 11) for i in range(900))
items = [(i * 37 % 91 + 5, i * 53 % 997) for i in range(200)]
print("%d %d" % (edit_distance(first, second), knapsack(items, 5000)))
