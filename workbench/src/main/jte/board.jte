@import queens.board.Input
@import queens.board.Picture
@param Input input
<div class="board">$unsafe{Picture.of(input.board()).svg()}</div>
