class Memory(dict):
    """Storage that lasts as long as the test."""

    full = False

    def names(self):
        return list(self)

    def read(self, name):
        return self.get(name)

    def write(self, name, text):
        if self.full:
            raise OSError("full")
        self[name] = text

    def remove(self, name):
        self.pop(name, None)
