# Lists changed in place: insertion sort, a binary heap and permutations.
try:
    range = xrange
except NameError:
    pass


def insertion_sort(items):
    for i in range(1, len(items)):
        item = items[i]
        j = i - 1
        while j >= 0 and items[j] > item:
            items[j + 1] = items[j]
            j -= 1
        items[j + 1] = item
    return items


def push(heap, item):
    heap.append(item)
    at = len(heap) - 1
    while at and heap[(at - 1) // 2] > heap[at]:
        parent = (at - 1) // 2
        heap[parent], heap[at] = heap[at], heap[parent]
        at = parent


def flips(order):
    count = 0
    while order[0]:
        top = order[0]
        order[:top + 1] = order[top::-1]
        count += 1
    return count


heap = []
for n in range(300000):
    push(heap, (300000 - n) * 7919 % 100003)
ordered = insertion_sort([n * 7919 % 10007 for n in range(2500)])
total = sum(flips([(n * step + shift) % 13 for n in range(13)])
            for step in range(1, 13) for shift in range(2000))
print("%d %d %d" % (heap[0], ordered[1000], total))
