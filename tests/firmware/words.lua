-- Counts the words of an HTML file into an index, through most of what Lua asks of the C library.
local source, index = ...

local counts = {}
for line in io.lines(source) do
  for word in line:gsub("<[^>]*>", " "):lower():gmatch("%a+") do
    counts[word] = (counts[word] or 0) + 1
  end
end

local words, total = {}, 0
for word, count in pairs(counts) do
  words[#words + 1] = word
  total = total + count
end
table.sort(words, function(a, b) return counts[a] > counts[b] or counts[a] == counts[b] and a < b end)

local draft = assert(io.open(index .. ".new", "w"))
for _, word in ipairs(words) do
  draft:write(("%-20s %5d %.6f\n"):format(word, counts[word], -math.log(counts[word] / total, 2)))
end
assert(draft:close())
assert(os.rename(index .. ".new", index))

local scratch = assert(io.tmpfile())
scratch:write(total, " ", 2 ^ 0.5, " 0x10\n")
print(scratch:seek("set"), scratch:read("n", "n", "n"))
print(io.open("absent"))
print(pcall(error, "caught"))
print(coroutine.wrap(function() coroutine.yield(#words) end)())
print(os.date("!%A %d %B %Y, %X", 951782400), os.setlocale(), os.clock() >= 0)
