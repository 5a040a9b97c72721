@import java.math.BigDecimal
@import java.util.List
@import java.util.Locale
@import queens.support.Message
@import queens.support.text.Excerpt
@import queens.support.message.Messages
@import queens.checker.Judgement
@import queens.workbench.grade.Grade
@param ClassView view
@param Locale locale
!{var book = view.book(); int tests = book.hasSeveral() ? 0 : view.tests().size();}
<section>
  <h2>${(book.hasSeveral() ? Message.of("page.by-problem") : Message.of("page.by-test")).in(locale)}</h2>
  <p class="filters">
    <input id="search" type="search" placeholder="${Message.of("page.search").in(locale)}" aria-label="${Message.of("page.search-label").in(locale)}">
    <select id="verdict" aria-label="${Message.of("page.verdict-label").in(locale)}">
      <option value="">${Message.of("page.every-verdict").in(locale)}</option>
      @for(String verdict : view.verdicts())
        <option>${verdict}</option>
      @endfor
    </select>
    @if(book.grades().size() > 100)
      <label><input type="checkbox" id="brief" checked> ${Message.of("page.brief").in(locale)}</label>
    @endif
    <output id="shown" data-text="${Message.of("page.shown", "SHOWN", "TOTAL").in(locale)}" class="muted"></output>
  </p>
  @if(!book.hasSeveral())
    <p class="muted">${Message.of("page.grid-legend").in(locale)}</p>
  @endif
  <div class="scroll tall">
    <table id="grid" class="grid">
      <thead>
      <tr>
        @for(Message heading : List.of(Message.of("page.student"), Message.of("page.verdict"), Message.of("page.score")))
          <th class="wide"><button>${heading.in(locale)}</button></th>
        @endfor
        @for(var problem : view.columns())
          <th class="worth"><button>${Message.of("page.problem-worth", Messages.line(problem.title(), 30), problem.points().toPlainString()).in(locale)}</button></th>
        @endfor
        @for(int test = 0; test < tests; test++)
          <th><button title="${Excerpt.name(view.tests().get(test).name())}">${test + 1}</button></th>
        @endfor
      </tr>
      </thead>
      <tbody>
      @for(Grade grade : book.grades())
        !{var results = grade.judgement().filter(any -> tests > 0).map(Judgement::results).orElse(List.of());}
        <tr data-verdict="${grade.verdict()}" data-words="${grade.title()} ${grade.kind().in(locale)}">
          <th><button data-open="student-${view.number(grade)}">${Excerpt.line(grade.title(), 40)}</button></th>
          <td class="wide"><span class="badge ${grade.verdict()}">${grade.verdict()}</span></td>
          <td class="wide number">@if(grade.isHeld())<span class="badge partial">${Message.of("page.held-badge").in(locale)}</span>@else${grade.score().map(BigDecimal::toPlainString).orElse("")}@endif</td>
          @for(var part : grade.parts())<td class="${part.grade().verdict()}" title="${part.grade().verdict()}">${part.grade().assessment().isEmpty() && part.provisionalPoints().orElseThrow().signum() == 0 ? "–" : part.provisionalPoints().map(BigDecimal::toPlainString).orElse("JE")}</td>@endfor
          @for(var result : results)<td class="${result.verdict().name()}">${ClassView.mark(result.verdict())}</td>@endfor
          @if(results.size() < tests)
            <td class="rest" colspan="${tests - results.size()}">${results.isEmpty() ? grade.kind().in(locale) : ""}</td>
          @endif
        </tr>
      @endfor
      </tbody>
    </table>
  </div>
</section>
