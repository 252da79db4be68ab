# A float is compared and hashed by its exact value, however large the int.
for power in (31, 53, 63, 64, 100, 1023):
    for sign in (1, -1):
        near = sign * 2.0 ** power
        around = [sign * 2 ** power + step for step in (-1, 0, 1)]
        print("%r %s %d" % (near, [(near < n, near == n, n < near) for n in around], hash(near)))
        assert hash(near) == hash(around[1]) and {near: 1}.get(around[1]) == 1
for value in (0.1, -2.5, 1e-5, 1e11, 1e12, 1e16, 2.0 ** -44, 5e-324, 1.7976931348623157e308, -0.0):
    ratio = value.as_integer_ratio()
    print("%r %s %s %d %d" % (value, value, value.hex(), hash(value), ratio[0] % 1000 + ratio[1].bit_length()))
    assert float(repr(value)) == float.fromhex(value.hex()) == value
print([round(value, places) for value in (0.5, 2.5, 0.125, 2.675, -25.0, 1e300) for places in (-1, 0, 2)])
print([divmod(a, b) for a in (7.5, -7.5, -0.0, 10 ** 20) for b in (2.0, -2.0)])
