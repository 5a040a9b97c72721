@import java.util.Arrays
@import java.util.Locale
@import queens.support.Message
@import queens.support.text.Excerpt
@import queens.checker.Language
@import queens.workbench.grade.Grade
@param PageShell shell
@param ClassView view
!{Locale locale = shell.locale();}
!{var book = view.book();}
@template.page(shell = shell, content = @`
  @template.held(view, locale)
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
    @if(book.hasSeveral())
      <section>
        <h2>${Message.of("page.problems").in(locale)}</h2>
        @template.means(view.problemRows(locale), Message.of("page.problem"), locale)
      </section>
    @else
      @template.mistakes(view, locale)
    @endif
  </div>
  @if(book.hasSeveral())
    @template.grid(view, locale)
    @for(ClassView problem : view.byProblem())
      <h2 class="problem">${problem.book().problems().get(0).title().in(locale)}</h2>
      @template.mistakes(problem, locale)
      @template.flags(problem, locale)
      @template.hardest(problem, locale)
    @endfor
  @else
    @template.flags(view, locale)
    @template.hardest(view, locale)
    @template.grid(view, locale)
  @endif
  @for(Grade grade : book.grades())
    <dialog id="student-${view.number(grade)}">
      <form method="dialog"><button class="chip">${Message.of("page.close").in(locale)}</button></form>
      <h2>${Excerpt.line(grade.title(), 100)}</h2>
      @for(var hold : grade.holds())
        <p class="notice"><strong>${Message.of("page.held-badge").in(locale)}</strong> ${hold.describe().in(locale)}</p>
      @endfor
      @if(grade.assessment().isEmpty())
        <p class="headline"><span class="badge MISSING">MISSING</span> ${grade.summary().in(locale)}</p>
      @else
        @template.markNote(grade.score(), grade.markNote(), locale)
        @template.parts(grade, true, book.hasSeveral() ? grade.remarks() : java.util.List.of(), locale)
        @for(ProgramView program : ProgramView.forTeacher(grade, book, locale))
          @if(book.hasSeveral())
            <h2 class="problem">${program.title()}</h2>
          @endif
          <p class="muted">${Excerpt.line(program.judgement().submission(), 200)}${program.judgement().build().language().map(Language::name).map(name -> " · " + name).orElse("")}</p>
          @template.outcome(program, !book.hasSeveral() || program.hasSubtasks())
          @template.code(program)
        @endfor
      @endif
    </dialog>
  @endfor
`)
