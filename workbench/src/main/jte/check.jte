@import java.util.List
@import queens.support.text.Excerpt
@param PageShell shell
@param List<ProgramView> programs
@template.page(shell = shell, content = @`
  @if(programs.isEmpty())
    <section><p class="headline"><span class="badge MISSING">MISSING</span> No hand-in was found.</p></section>
  @endif
  @for(ProgramView program : programs)
    <section>
      @if(programs.size() > 1)
        <h2>${program.title()}</h2>
      @endif
      @template.outcome(program)
      @if(!program.judgement().results().isEmpty())
        <h3>Time and memory against the limits</h3>
        <div class="scroll">
          <table class="runs">
            <thead><tr><th>Test</th><th>Verdict</th><th colspan="2">CPU time, limit ${program.timeLimitMillis()} ms</th><th colspan="2">Memory, limit ${program.memoryLimitMib()} MiB</th><th></th></tr></thead>
            <tbody>
            @for(var result : program.judgement().results())
              <tr>
                <td>${Excerpt.name(result.test())}</td>
                <td><span class="badge ${result.verdict().name()}">${result.verdict().name()}</span></td>
                <td class="number">${result.cpu().toMillis()} ms</td>
                <td><div class="track"><i style="width:${ProgramView.bar((double) result.cpu().toMillis(), (double) program.timeLimitMillis())}%"></i></div></td>
                <td class="number">${result.memoryText()}</td>
                <td><div class="track"><i style="width:${ProgramView.bar(result.memoryKib().orElse(0) / 1024.0, (double) program.memoryLimitMib())}%"></i></div></td>
                <td class="muted">${program.mayShow(result) ? Excerpt.line(result.reason(), 60) : ""}</td>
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
