// Visits the compiler, the collector, regular expressions, numbers, dates, buffers and each kind of error.

/** @type {(limit: number) => number[]} */
function primes(limit) {
    var found = [], composite = new Uint8Array(limit);
    for (var n = 2; n < limit; n++) {
        if (composite[n]) continue;
        found.push(n);
        for (var multiple = n * n; multiple < limit; multiple += n) composite[multiple] = 1;
    }
    return found;
}
print(primes(2000).slice(-5), primes(2000).reduce(function (sum, prime) { return sum + prime; }));

var words = "the quick brown fox jumps over the lazy dog, déjà vu".split(/[\s,]+/);
print(words.sort().map(function (word) { return word.toUpperCase(); }).join("|"), encodeURIComponent(words[2]));
print("2026-12-26 and 1999-01-02".replace(/(\d{4})-(\d\d)-(\d\d)/g, "$3/$2/$1"));

print(0.1 + 0.2, 1e21, 5e-324, (255.5).toString(16), (1234.5678).toFixed(2), parseFloat("6.02e23"), -7 % 3, 1 << 31, -1 >>> 0);
print(Math.sqrt(2), Math.pow(2, 0.5).toPrecision(12), Math.sin(1).toPrecision(12), Math.log(10).toPrecision(12), 0 / 0, -1 / 0);
print(new Date(Date.UTC(2000, 1, 29, 23, 59, 59)).toISOString(), Date.parse("1970-01-02T00:00:00Z"));

var tree = JSON.parse('{"a":[1,2.5,{"b":null}],"c":"\\u00e9\\n","d":true}');
print(JSON.stringify(tree), Duktape.enc("base64", "hello"), Duktape.enc("hex", CBOR.encode(tree)));
print(Duktape.enc("jx", Duktape.dec("jx", "{pointer:(0x1234),bytes:|dead|}").bytes));
var view = new DataView(new ArrayBuffer(8));
view.setFloat64(0, Math.PI);
print(view.getUint32(0).toString(16), view.getInt16(5, true));

[function () { null.x; }, function () { eval("1 +* 2"); }, function () { new Array(-1); }, function () { throw new Error("own"); }]
    .forEach(function (fail) {
        try { fail(); } catch (error) { print(error.name, error.message); } finally { print("finally"); }
    });

var counter = new Duktape.Thread(function (value) { for (;;) value += Duktape.Thread.yield(value * 2); });
print([1, 2, 3].map(function (step) { return step; }).join(), Duktape.Thread.resume(counter, 1), Duktape.Thread.resume(counter, 5));

var finalised = 0;
for (var round = 0; round < 200; round++) {
    var cycle = { text: new Array(round + 1).join("x") };
    cycle.self = cycle;
    Duktape.fin(cycle, function () { finalised++; });
}
cycle = null;
Duktape.gc();
print(finalised, new Proxy({}, { get: function (target, key) { return key + "!"; } }).proxy);
