# agrees: 7
n = int(input())
word = "hi"
print("{} and {:.1f}".format(n, n / 4), "{1}{0}{x}".format(n, word, x=1), format(n, "03d"))
print(("%d%% %5.2f %-3s| %3s %02i" % (n, n / 3, word, word, n)).replace(" ", "_"))
print(f"{n=} {word!r} {{}} {[n]} {n / 3:.{n - 4}f}", str([word]), str((n, True)))
print(f"{n:0{n - 4:d}} {n / 3:.{n - 5!r}f}")
