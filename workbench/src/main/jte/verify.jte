@import queens.support.text.Excerpt
@import queens.workbench.verify.Audit
@param PageShell shell
@param Audit audit
@template.page(shell = shell, content = @`
  <div class="tiles">
    <p><strong class="${audit.isSound() ? "" : "wrong"}">${audit.standing()}</strong> ${audit.faults().size()} faults, ${audit.survivors().size()} survivors</p>
    <p><strong>${audit.caught()} of ${audit.matrix().size()}</strong> known mistakes caught</p>
    <p><strong>${audit.constantScore()}%</strong> for a constant output</p>
    <p><strong>${audit.tableScore()}%</strong> for a table by n</p>
    @if(audit.slowestAccepted().isPresent())
      <p><strong>${Math.round(100 * audit.slowestAccepted().get().timeShare())}%</strong> of the time limit needed</p>
    @endif
  </div>
  @if(!audit.faults().isEmpty())
    <section>
      <h2>Faults</h2>
      <ul class="notice">
        @for(String fault : audit.faults())
          <li>${Excerpt.line(fault, 600)}</li>
        @endfor
      </ul>
    </section>
  @endif
  @if(!audit.survivors().isEmpty())
    <section id="survivors">
      <h2>Mistakes that survive, and a board that would catch each</h2>
      <div class="cards">
        @for(var row : audit.survivors())
          <figure>
            @template.board(row.remedy().get())
            <figcaption><strong>${row.mistake().name()}</strong><br><span class="muted">A program that ${row.mistake().sentence()} passes.</span></figcaption>
          </figure>
        @endfor
      </div>
    </section>
  @endif
  <section id="tests">
    <h2>Tests</h2>
    <div class="cards">
      @for(int i = 0; i < audit.tests().size(); i++)
        !{var test = audit.tests().get(i);}
        <figure>
          @template.board(test.input())
          <figcaption><strong>${i + 1}. ${Excerpt.name(test.name())}</strong><br>answer ${test.answer()}<br><span class="muted" title="${Excerpt.line(test.purpose(), 1000)}">${Excerpt.line(test.purpose(), 130)}</span></figcaption>
        </figure>
      @endfor
    </div>
  </section>
  <section>
    <h2>Mistakes by tests</h2>
    <p class="muted">● caught, · missed, ? unknown: the model passed its step budget or its largest n. A heading sorts.</p>
    <div class="scroll tall">
      <table class="grid">
        <thead>
        <tr>
          <th class="wide"><button>Mistake</button></th><th class="wide"><button>Caught by</button></th>
          @for(int i = 0; i < audit.tests().size(); i++)
            <th><button title="${Excerpt.name(audit.tests().get(i).name())}">${i + 1}</button></th>
          @endfor
        </tr>
        </thead>
        <tbody>
        @for(var row : audit.matrix())
          <tr>
            <th title="${row.mistake().sentence()}">${row.mistake().name()}</th>
            <td class="wide number ${row.remedy().isPresent() ? "WA" : ""}">${row.catches()}</td>
            @for(var mark : row.marks())<td class="${mark == Audit.Mark.CAUGHT ? "AC" : "muted"}">${mark == Audit.Mark.CAUGHT ? "●" : mark == Audit.Mark.MISSED ? "·" : "?"}</td>@endfor
          </tr>
        @endfor
        </tbody>
      </table>
    </div>
  </section>
  @if(!audit.examples().isEmpty())
    <section>
      <h2>Example submissions</h2>
      <div class="scroll">
        <table class="runs">
          <thead><tr><th>Program</th><th>Verdict</th><th>Passed</th><th colspan="2">Slowest test against its limit</th><th></th></tr></thead>
          <tbody>
          @for(var example : audit.examples())
            !{var judgement = example.judgement();}
            <tr>
              <td>${Excerpt.name(judgement.submission())}</td>
              <td><span class="badge ${judgement.verdict().name()}">${judgement.verdict().name()}</span></td>
              <td class="number">${judgement.passed()} of ${judgement.total()}</td>
              <td class="number">${judgement.maxCpu().toMillis()} ms</td>
              <td><div class="track"><i style="width:${ProgramView.bar(example.timeShare(), 1)}%"></i></div></td>
              <td class="wrong">${example.asNamed() ? "" : "not as its folder says"}</td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
    </section>
  @endif
`)
