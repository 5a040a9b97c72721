@import java.util.Locale
@import queens.checker.compare.Window
@import queens.support.Message
@param Message label
@param Window window
@param String kind
@param Locale locale
<div class="window ${kind}">
  <p class="label">${label.in(locale)} <span>${window.extent().in(locale)}</span></p>
  <table>
    @for(var line : window.lines())
      <tr class="${line.isMarked() ? "at" : ""}"><th>${line.number()}</th><td>${line.before()}@if(line.isMarked() && !kind.equals("given"))<mark>${line.mark()}</mark>@else${line.mark()}@endif${line.after()}</td></tr>
    @endfor
    @if(window.ending().isPresent())
      <tr class="at"><th></th><td class="muted">${window.ending().get().in(locale)}</td></tr>
    @endif
  </table>
</div>
