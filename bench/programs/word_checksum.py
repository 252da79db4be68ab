# Checksums of a block of text: CRC-32 from a table, and Adler-32.
try:
    range = xrange
except NameError:
    pass

POLYNOMIAL = 0xEDB88320
BASE = 65521


def crc_table():
    table = []
    for byte in range(256):
        for _ in range(8):
            byte = (byte >> 1) ^ POLYNOMIAL if byte & 1 else byte >> 1
        table.append(byte)
    return table


def crc32(data, table):
    crc = 0xFFFFFFFF
    for byte in data:
        crc = table[(crc ^ byte) & 0xFF] ^ (crc >> 8)
    return crc ^ 0xFFFFFFFF


def adler32(text):
    low, high = 1, 0
    for character in text:
        low = (low + ord(character)) % BASE
        high = (high + low) % BASE
    return high << 16 | low


data = [(i * 131 + (i >> 3)) % 127 for i in range(50000)]
text = "".join([chr(byte) for byte in data])
table = crc_table()
print("%d" % sum(crc32(data, table) ^ adler32(text) for _ in range(40)))
