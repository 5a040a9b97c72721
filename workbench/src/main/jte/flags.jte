@import java.util.Locale
@import queens.support.Message
@import queens.workbench.grade.Flag
@param ClassView view
@param Locale locale
!{var pairs = view.book().similarPairs();}
!{var tables = view.book().flags(Flag.Kind.FRESH_INPUT);}
@if(!pairs.isEmpty() || !tables.isEmpty())
  <section class="flags">
    <h2>${Message.of("page.flags").in(locale)}</h2>
    <p class="muted">${Message.of("page.flags-why").in(locale)}</p>
    @for(var table : tables)
      <details>
        <summary>${Message.of("page.fails-fresh", table.getKey().title()).in(locale)}</summary>
        <pre class="wrapped">${table.getValue().text().in(locale)}</pre>
      </details>
    @endfor
    @for(var found : pairs.subList(0, Math.min(pairs.size(), PairView.MOST_SHOWN)))
      !{var pair = PairView.of(found, view.book());}
      <details>
        <summary>${Message.of("page.pair", pair.percent(), pair.sides().get(0).title(), pair.sides().get(1).title()).in(locale)}</summary>
        <div class="pair">
          @for(var side : pair.sides())
            <div><h3>${side.title()}</h3><pre>${"\n"}@for(var piece : side.pieces())@if(piece.shared())<mark>${piece.text()}</mark>@else${piece.text()}@endif@endfor</pre></div>
          @endfor
        </div>
      </details>
    @endfor
    @if(pairs.size() > PairView.MOST_SHOWN)
      <p class="muted">${Message.of("page.more-pairs", pairs.size() - PairView.MOST_SHOWN).in(locale)}</p>
    @endif
  </section>
@endif
