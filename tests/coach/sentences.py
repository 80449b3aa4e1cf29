def each_sentence(message):
    """The catalogue's entries that a message is made of, in order."""
    if message.id != "phrases.sentences":
        return [message]
    return [each for part in dict(message.values)["parts"] for each in each_sentence(part)]
