-- What a user does in Neovim, for neovim.package.test.ts. It prints what was seen as JSON.
local seen = {}

local function wait_for(what, condition)
  assert(vim.wait(120000, condition, 20), 'Waited in vain for ' .. what)
end

local function point_at(pattern)
  assert(vim.fn.search(pattern, 'cw') > 0, 'There is no ' .. pattern)
end

local function ask(method, more)
  local params = vim.tbl_extend('force', vim.lsp.util.make_position_params(0, 'utf-16'), more or {})
  local _, answer = next(assert(vim.lsp.buf_request_sync(0, method, params, 120000)))
  return answer.result
end

vim.cmd.edit('rules/port/dues.md')
wait_for('the server', function() return #vim.lsp.get_clients({ bufnr = 0 }) > 0 end)

vim.api.nvim_buf_set_lines(0, -1, -1, false, { '', '🦜 `calc: pilot_fe`' })
wait_for('a finding', function() return #vim.diagnostic.get(0) > 0 end)
local found = vim.diagnostic.get(0)[1]
seen.underlined = vim.api.nvim_buf_get_text(0, found.lnum, found.col, found.end_lnum, found.end_col, {})[1]

point_at('pilot_fe`')
vim.lsp.buf.code_action({ apply = true })
wait_for('the fix', function() return #vim.diagnostic.get(0) == 0 end)
seen.fixed = vim.api.nvim_get_current_line()

vim.lsp.buf.definition()
wait_for('the jump', function() return vim.api.nvim_get_current_line() ~= seen.fixed end)
seen.definition = vim.api.nvim_get_current_line()
seen.uses = #ask('textDocument/references', { context = { includeDeclaration = true } })

point_at('dues(hull)')
seen.hover = ask('textDocument/hover').contents.value
point_at('daily \\*')
seen.completions = vim.tbl_map(function(item) return item.label end, ask('textDocument/completion'))

point_at('days$')
vim.lsp.buf.rename('nights')
wait_for('the rename', function() return vim.api.nvim_get_current_line():find('nights') ~= nil end)
vim.cmd('silent wall')

io.stdout:write(vim.json.encode(seen))
