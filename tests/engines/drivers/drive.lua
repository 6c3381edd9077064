-- Someone's game around an exported player.lua. See `Case.job` in cases.py for what it reads and prints.
local NAMES = { "left", "right", "up", "down", "jump", "dash", "run" }

local function play(folder)
  local Player, job = dofile(folder .. "/love/player.lua"), assert(io.open(folder .. "/job.txt"))
  local function read() return job:read("*n") end
  local solids, world = {}, {}
  for index = 1, read() do
    solids[index] = { read(), read(), read(), read(), read(), read(), read(), read(), read(), read() }
  end
  for _ = 1, read() do
    local player, placed = Player.new(read(), read()), nil
    function world.solids_in(_, left, top, right, bottom)
      local found = {}
      for _, s in ipairs(placed) do
        if s.left < right and s.right > left and s.top < bottom and s.bottom > top then found[#found + 1] = s end
      end
      return found
    end
    for tick = 1, read() do
      placed = placed or {}
      for index, s in ipairs(solids) do
        local function way(at) return 1 - math.abs(2 * (at / Player.TICK_RATE / s[10] % 1) - 1) end
        local x, y, step = s[8] * way(tick), s[9] * way(tick), way(tick) - way(tick - 1)
        if tick == 1 or s[8] ~= 0 or s[9] ~= 0 then
          placed[index] = { left = s[1] + x, top = s[2] + y, right = s[3] + x, bottom = s[4] + y, one_way = s[5] == 1,
            left_drop = s[6], right_drop = s[7], dx = s[8] * step, dy = s[9] * step }
        end
      end
      local buttons = {}
      for _, name in ipairs(NAMES) do buttons[name] = read() == 1 or nil end
      player:tick(buttons, world)
      print(player.x, player.y, player.events.jumped and 1 or 0, player.events.landed and 1 or 0)
    end
  end
end

for _, folder in ipairs(arg) do play(folder) end
