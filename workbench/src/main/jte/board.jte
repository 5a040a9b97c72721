@import java.util.Locale
@import queens.problem.ProblemInput
@param ProblemInput input
@param Locale locale
!{var picture = input.picture(locale);}
@if(picture.isPresent())
  <div class="board">$unsafe{picture.get()}</div>
@endif
