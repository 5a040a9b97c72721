{ The
  unit depths is in another file. }
program main;
uses Math, Depths;
var
  action: string;
  block: pointer;
begin
  readln(action);
  if action = 'crash' then writeln(1 div (length(action) - 5));
  while action = 'hoard' do begin
    getmem(block, 1 shl 20);
    fillchar(block^, 1 shl 20, 1);
  end;
  if action = 'huge' then getmem(block, int64(1) shl 42);
  if action = 'recurse' then depth(500000);
  if action = 'endless' then depth(-1);
  writeln('好');
end.
