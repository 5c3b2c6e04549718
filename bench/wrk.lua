-- Goes round the requests in a file, which has a path, a tab and a cookie on each line.
local requests, turn = {}, 0

function init(args)
  for line in io.lines(args[1]) do
    local path, cookie = line:match("^(.-)\t(.*)$")
    local headers = { ["Accept-Encoding"] = "gzip, deflate, br" }
    if cookie ~= "" then headers.Cookie = cookie end
    table.insert(requests, wrk.format("GET", path, headers))
  end
end

function request()
  turn = turn % #requests + 1
  return requests[turn]
end

function done(summary, latency)
  local errors = summary.errors
  local wrong = errors.status + errors.connect + errors.read + errors.write + errors.timeout
  print(summary.requests, summary.duration / 1e6, latency:percentile(99) / 1e3, wrong)
end
