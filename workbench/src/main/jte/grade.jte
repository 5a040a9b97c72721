@import java.util.Locale
@import queens.support.Message
@import queens.support.message.Messages
@import java.math.BigDecimal
@import java.util.Arrays
@import java.util.List
@import queens.support.text.Excerpt
@import queens.checker.Judgement
@import queens.checker.Language
@import queens.workbench.grade.Grade
@param PageShell shell
@param ClassView view
!{Locale locale = shell.locale();}
!{var book = view.book(); var groups = book.byKind(); int tests = view.tests().size();}
@template.page(shell = shell, content = @`
  <div class="tiles">
    <p><strong>${book.grades().size()}</strong> ${Message.of("page.students").in(locale)}</p>
    <p><strong>${book.count("AC")}</strong> ${Message.of("page.accepted").in(locale)}</p>
    <p><strong>${view.medianScore()}</strong> ${Message.of("page.median").in(locale)}</p>
    <p><strong>${book.count(Grade.MISSING)}</strong> ${Message.of("page.missing").in(locale)}</p>
    @if(!shell.warnings().isEmpty())
      <p><strong>${shell.warnings().size()}</strong> <a href="#warnings">${Message.of("page.to-look-at").in(locale)}</a></p>
    @endif
  </div>
  <div class="columns">
    <section>
      <h2>${Message.of("page.scores").in(locale)}</h2>
      !{int[] bins = view.distribution(); int tallest = Math.max(1, Arrays.stream(bins).max().orElse(1));}
      <div class="histogram">
        @for(int bin = 0; bin < bins.length; bin++)
          <div><b>${bins[bin] == 0 ? "" : "" + bins[bin]}</b><i class="${bin == 10 ? "full" : ""}" style="height:${80 * bins[bin] / tallest}%"></i><span>${bin == 10 ? "100" : 10 * bin + "+"}</span></div>
        @endfor
      </div>
    </section>
    <section>
      <h2>${Message.of("page.by-mistake").in(locale)}</h2>
      @if(groups.isEmpty())
        <p>${Message.of("page.all-accepted").in(locale)}</p>
      @endif
      <div class="groups">
        @for(var group : groups)
          <details>
            <summary><b>${group.getValue().size()}</b> ${group.getKey().in(locale)}</summary>
            <p>
              @for(Grade grade : group.getValue())
                <button class="chip" data-open="student-${view.number(grade)}">${Excerpt.line(grade.title(), 40)}</button>
              @endfor
            </p>
          </details>
        @endfor
      </div>
    </section>
  </div>
  @template.flags(view, locale)

  !{var subtasks = view.subtasks();}
  @if(!subtasks.isEmpty())
    <section>
      <h2>${Message.of("page.by-subtask").in(locale)}</h2>
      <div class="scroll">
        <table class="subtasks">
          <thead><tr><th>${Message.of("page.subtask").in(locale)}</th>
            <th class="number">${Message.of("page.worth").in(locale)}</th>
            <th class="number">${Message.of("page.mean").in(locale)}</th>
            <th class="number">${Message.of("page.full-points").in(locale)}</th>
            <th></th></tr></thead>
          <tbody>
          @for(var subtask : subtasks)
            <tr>
              <td>${subtask.name()}</td>
              <td class="number">${subtask.total().toPlainString()}</td>
              <td class="number">${subtask.mean().toPlainString()}</td>
              <td class="number">${subtask.full()}/${subtask.scored()}</td>
              <td><div class="track share"><i style="width:${100 * subtask.full() / subtask.scored()}%"></i></div></td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
    </section>
  @endif
  !{var hardest = view.hardestTests();}
  @if(!hardest.isEmpty())
    <section>
      <h2>${Message.of("page.hardest").in(locale)}</h2>
      <div class="cards">
        @for(var test : hardest)
          <figure>
            @template.board(test.input(), locale)
            @if(!test.hidden() && test.input().picture(locale).isEmpty())
              <pre>${Excerpt.withNoteIn(locale, test.input().text().stripTrailing())}</pre>
            @endif
            <figcaption><strong>${Message.of("page.failed-by", test.failures(), view.ran()).in(locale)}</strong><br>${test.name()}<br><span class="muted">${(test.hidden() ? Message.of("page.secret-test", test.number()) : Message.of("page.test-and-answer", test.number(), Excerpt.line(test.answer(), 30))).in(locale)}</span></figcaption>
          </figure>
        @endfor
      </div>
    </section>
  @endif
  <section>
    <h2>${Message.of("page.by-test").in(locale)}</h2>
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
    <p class="muted">${Message.of("page.grid-legend").in(locale)}</p>
    <div class="scroll tall">
      <table id="grid" class="grid">
        <thead>
        <tr>
          @for(Message heading : List.of(Message.of("page.student"), Message.of("page.verdict"), Message.of("page.score")))
            <th class="wide"><button>${heading.in(locale)}</button></th>
          @endfor
          @for(int test = 0; test < tests; test++)
            <th><button title="${Excerpt.name(view.tests().get(test).name())}">${test + 1}</button></th>
          @endfor
        </tr>
        </thead>
        <tbody>
        @for(Grade grade : book.grades())
          !{var results = grade.judgement().map(Judgement::results).orElse(List.of());}
          <tr data-verdict="${grade.verdict()}" data-words="${grade.title()} ${grade.kind().in(locale)}">
            <th><button data-open="student-${view.number(grade)}">${Excerpt.line(grade.title(), 40)}</button></th>
            <td class="wide"><span class="badge ${grade.verdict()}">${grade.verdict()}</span></td>
            <td class="wide number">${grade.score().map(BigDecimal::toPlainString).orElse("")}</td>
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
  @for(Grade grade : book.grades())
    <dialog id="student-${view.number(grade)}">
      <form method="dialog"><button class="chip">${Message.of("page.close").in(locale)}</button></form>
      <h2>${Excerpt.line(grade.title(), 100)}</h2>
      @if(grade.assessment().isPresent())
        !{var program = new ProgramView(grade.title(), grade.assessment().get(), book.check(), grade.remarks(), grade.feedback().freshFailure(), locale);}
        <p class="muted">${Excerpt.line(program.judgement().submission(), 200)}${program.judgement().build().language().map(Language::name).map(name -> " · " + name).orElse("")}</p>
        @template.markNote(grade.score(), grade.markNote(), locale)
        @template.outcome(program)
        @template.code(program)
      @else
        <p class="headline"><span class="badge MISSING">MISSING</span> ${grade.summary().in(locale)}</p>
      @endif
    </dialog>
  @endfor
`)
