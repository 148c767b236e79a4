"""For unix MicroPython: puts a sensor on a stand-in bus, with the samples of film.bin.

The film has a frame for each 10 ms, and a frame has the status and counts for each gain.
"""


def fit(bus_class, now_ms):
    write, read = bus_class.writeto, bus_class.readfrom_into
    film, began = open("film.bin", "rb"), now_ms()  # noqa: SIM115
    state = bytearray(2)  # The register pointer, and the gain.

    def writeto(bus, address, data, start=0, end=None):
        if address != 0x29:
            return (
                write(bus, address, data) if end is None else write(bus, address, data[start:end])
            )
        state[0] = data[0] & 31
        if state[0] == 0x0F:
            state[1] = data[1]
        return len(data)

    def readfrom_into(bus, address, buffer, start=0, end=None):
        if address != 0x29:
            read(bus, address, buffer)
        elif state[0] == 0x12:
            buffer[0] = 0x44
        else:
            film.seek((now_ms() - began) // 10 * 36 + state[1] * 9)
            film.readinto(buffer)

    bus_class.writeto, bus_class.readfrom_into = writeto, readfrom_into
