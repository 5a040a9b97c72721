@import java.util.Locale
@import queens.support.Message
@import queens.support.message.Messages
@import java.math.BigDecimal
@import java.util.List
@import java.util.Optional
@import queens.support.text.Excerpt
@param PageShell shell
@param List<ProgramView> programs
@param Optional<BigDecimal> mark = Optional.empty()
@param Message markNote = Messages.NONE
!{Locale locale = shell.locale();}
@template.page(shell = shell, content = @`
  @template.markNote(mark, markNote, locale)
  @if(programs.isEmpty())
    <section><p class="headline"><span class="badge MISSING">MISSING</span> ${Message.of("page.no-hand-in").in(locale)}</p></section>
  @endif
  @for(ProgramView program : programs)
    <section>
      @if(programs.size() > 1)
        <h2>${program.title()}</h2>
      @endif
      @template.outcome(program)
      @if(!program.judgement().results().isEmpty())
        <h3>${Message.of("page.usage").in(locale)}</h3>
        <div class="scroll">
          <table class="runs">
            <thead><tr><th>${Message.of("page.test").in(locale)}</th>
              <th>${Message.of("page.verdict").in(locale)}</th>
              <th colspan="2">${Message.of("page.cpu-limit", program.timeLimitMillis()).in(locale)}</th>
              <th colspan="2">${Message.of("page.memory-limit", program.memoryLimitMib()).in(locale)}</th>
              <th></th></tr></thead>
            <tbody>
            @for(var result : program.judgement().results())
              <tr>
                <td>${Excerpt.name(result.test())}</td>
                <td><span class="badge ${result.verdict().name()}">${result.verdict().name()}</span></td>
                <td class="number">${result.cpu().toMillis()} ms</td>
                <td><div class="track"><i style="width:${ProgramView.bar((double) result.cpu().toMillis(), (double) program.timeLimitMillis())}%"></i></div></td>
                <td class="number">${result.memoryText()}</td>
                <td><div class="track"><i style="width:${ProgramView.bar(result.memoryKib().orElse(0) / 1024.0, (double) program.memoryLimitMib())}%"></i></div></td>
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
