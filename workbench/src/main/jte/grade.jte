@import java.math.BigDecimal
@import java.util.Arrays
@import java.util.List
@import queens.support.text.Excerpt
@import queens.checker.Judgement
@import queens.checker.Language
@import queens.workbench.grade.Grade
@param PageShell shell
@param ClassView view
!{var book = view.book(); var groups = book.byMistake(); int tests = view.tests().size();}
@template.page(shell = shell, content = @`
  <div class="tiles">
    <p><strong>${book.grades().size()}</strong> students</p>
    <p><strong>${book.count("AC")}</strong> accepted</p>
    <p><strong>${view.medianScore()}</strong> median score</p>
    <p><strong>${book.count(Grade.MISSING)}</strong> missing</p>
    @if(!shell.warnings().isEmpty())
      <p><strong>${shell.warnings().size()}</strong> <a href="#warnings">to look at</a></p>
    @endif
  </div>
  <div class="columns">
    <section>
      <h2>Scores of the hand-ins</h2>
      !{int[] bins = view.distribution(); int tallest = Math.max(1, Arrays.stream(bins).max().orElse(1));}
      <div class="histogram">
        @for(int bin = 0; bin < bins.length; bin++)
          <div><b>${bins[bin] == 0 ? "" : "" + bins[bin]}</b><i class="${bin == 10 ? "full" : ""}" style="height:${80 * bins[bin] / tallest}%"></i><span>${bin == 10 ? "100" : 10 * bin + "+"}</span></div>
        @endfor
      </div>
    </section>
    <section>
      <h2>Students by mistake</h2>
      @if(groups.isEmpty())
        <p>Everyone is accepted.</p>
      @endif
      <div class="groups">
        @for(var group : groups)
          <details>
            <summary><b>${group.getValue().size()}</b> ${group.getKey()}</summary>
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
  !{var hardest = view.hardestTests();}
  @if(!hardest.isEmpty())
    <section>
      <h2>The tests that most people failed</h2>
      <div class="cards">
        @for(var test : hardest)
          <figure>
            @if(test.input().isPresent())
              @template.board(test.input().get())
            @endif
            <figcaption><strong>${test.failures()} of ${view.ran()} failed</strong><br>${test.name()}<br><span class="muted">test ${test.number()}, answer ${test.answer()}</span></figcaption>
          </figure>
        @endfor
      </div>
    </section>
  @endif
  <section>
    <h2>Students by test</h2>
    <p class="filters">
      <input id="search" type="search" placeholder="Name, id or mistake" aria-label="Filter by name, id or mistake">
      <select id="verdict" aria-label="Filter by verdict">
        <option value="">Every verdict</option>
        @for(String verdict : view.verdicts())
          <option>${verdict}</option>
        @endfor
      </select>
      @if(book.grades().size() > 100)
        <label><input type="checkbox" id="brief" checked> Only the first 40 rows, which is quicker</label>
      @endif
      <output id="shown" class="muted"></output>
    </p>
    <p class="muted">✓ passed, W wrong answer, T time, M memory, O output, R run-time error, J judge error. A heading sorts; a name opens the student.</p>
    <div class="scroll tall">
      <table id="grid" class="grid">
        <thead>
        <tr>
          @for(String heading : List.of("Student", "Verdict", "Score"))
            <th class="wide"><button>${heading}</button></th>
          @endfor
          @for(int test = 0; test < tests; test++)
            <th><button title="${Excerpt.name(view.tests().get(test).name())}">${test + 1}</button></th>
          @endfor
        </tr>
        </thead>
        <tbody>
        @for(Grade grade : book.grades())
          !{var results = grade.judgement().map(Judgement::results).orElse(List.of());}
          <tr data-verdict="${grade.verdict()}" data-words="${grade.title()} ${grade.label()}">
            <th><button data-open="student-${view.number(grade)}">${Excerpt.line(grade.title(), 40)}</button></th>
            <td class="wide"><span class="badge ${grade.verdict()}">${grade.verdict()}</span></td>
            <td class="wide number">${grade.score().map(BigDecimal::toPlainString).orElse("")}</td>
            @for(var result : results)<td class="${result.verdict().name()}">${ClassView.mark(result.verdict())}</td>@endfor
            @if(results.size() < tests)
              <td class="rest" colspan="${tests - results.size()}">${results.isEmpty() ? grade.label() : ""}</td>
            @endif
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  </section>
  @for(Grade grade : book.grades())
    <dialog id="student-${view.number(grade)}">
      <form method="dialog"><button class="chip">Close</button></form>
      <h2>${Excerpt.line(grade.title(), 100)}</h2>
      @if(grade.assessment().isPresent())
        !{var program = new ProgramView(grade.title(), grade.assessment().get(), book.check(), false, grade.remarks());}
        <p class="muted">${Excerpt.line(program.judgement().submission(), 200)}${program.judgement().build().language().map(Language::name).map(name -> " · " + name).orElse("")}</p>
        @template.outcome(program)
        @template.code(program)
      @else
        <p class="headline"><span class="badge MISSING">MISSING</span> ${grade.message()}</p>
      @endif
    </dialog>
  @endfor
`)
