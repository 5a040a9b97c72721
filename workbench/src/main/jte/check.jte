@import java.util.Locale
@import queens.support.Message
@import java.util.List
@import java.util.Optional
@import queens.support.text.Excerpt
@import queens.workbench.grade.Grade
@param PageShell shell
@param List<ProgramView> programs
@param Optional<Grade> grade = Optional.empty()
!{Locale locale = shell.locale();}
@template.page(shell = shell, content = @`
  !{boolean held = grade.filter(Grade::isHeld).isPresent(); boolean several = grade.filter(own -> !own.parts().isEmpty()).isPresent();}
  @if(held)
    <p class="notice"><strong>${Message.of("hold.waiting").in(locale)}</strong></p>
  @elseif(grade.isPresent())
    @template.markNote(grade.get().score(), grade.get().feedback().markNote(), locale)
  @endif
  @if(several)
    <section>@template.parts(grade.get(), !held, grade.get().feedback().remarks(), locale)</section>
  @elseif(programs.isEmpty())
    <section>
      <p class="headline"><span class="badge MISSING">MISSING</span> ${Message.of("page.no-hand-in").in(locale)}</p>
      @for(Message remark : grade.map(own -> own.feedback().remarks()).orElse(List.of()))
        <p class="muted">${Message.of("page.note", queens.support.message.Messages.escaped(remark)).in(locale)}</p>
      @endfor
    </section>
  @endif
  @for(ProgramView program : programs)
    <section>
      @if(several || programs.size() > 1)
        <h2>${program.title()}</h2>
      @endif
      @template.outcome(program, !held && (!several || program.hasSubtasks()))
      @if(!program.judgement().results().isEmpty())
        <h3>${Message.of("page.usage").in(locale)}</h3>
        <div class="scroll">
          <table class="runs">
            <thead><tr><th>${Message.of("page.test").in(locale)}</th>
              <th>${Message.of("page.verdict").in(locale)}</th>
              <th colspan="2">${program.timeHeading().in(locale)}</th>
              <th colspan="2">${program.memoryHeading().in(locale)}</th>
              <th></th></tr></thead>
            <tbody>
            @for(var result : program.judgement().results())
              <tr>
                <td>${Excerpt.name(result.test())}</td>
                <td><span class="badge ${result.verdict().name()}">${result.verdict().name()}</span></td>
                <td class="number">${program.timeUsed(result)}</td>
                <td><div class="track"><i style="width:${ProgramView.bar((double) result.cpu().toMillis(), (double) program.timeLimitMillis(result))}%"></i></div></td>
                <td class="number">${program.memoryUsed(result)}</td>
                <td><div class="track"><i style="width:${ProgramView.bar(result.memoryKib().orElse(0) / 1024.0, (double) program.memoryLimitMib(result))}%"></i></div></td>
                <td class="muted">${program.isHidden(result) ? "" : Excerpt.line(result.why().in(locale), 60)}</td>
              </tr>
            @endfor
            </tbody>
          </table>
        </div>
      @endif
      @template.code(program)
    </section>
  @endfor
`)
