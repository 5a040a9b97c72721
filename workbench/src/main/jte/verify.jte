@import java.util.Locale
@import queens.support.Message
@import queens.support.text.Excerpt
@import queens.workbench.verify.Audit
@import queens.workbench.verify.Audit
@import queens.workbench.verify.TimeAdvice
@param PageShell shell
@param Audit audit
!{Locale locale = shell.locale();}
@template.page(shell = shell, content = @`
  <div class="tiles">
    <p><strong class="${audit.isSound() ? "" : "wrong"}">${audit.standing().in(locale)}</strong> ${Message.of("page.fault-counts", audit.faults().size(), audit.survivors().size() + audit.survivingMutants().size()).in(locale)}</p>
    @if(!audit.matrix().isEmpty())
      <p><strong>${Message.of("page.share", audit.caught(), audit.matrix().size()).in(locale)}</strong> ${Message.of("page.caught").in(locale)}</p>
    @endif
    <p><strong>${audit.constantScore()}%</strong> ${Message.of("page.constant").in(locale)}</p>
    @if(audit.knowsSizes())
      <p><strong>${audit.tableScore()}%</strong> ${Message.of("page.table").in(locale)}</p>
    @endif
    @if(audit.timeAdvice().flatMap(TimeAdvice::seconds).isPresent())
      <p><strong>${audit.timeAdvice().get().seconds().get()} s</strong> ${Message.of("verify.time-tile").in(locale)}</p>
    @endif
    @if(audit.slowestAccepted().isPresent())
      <p><strong>${Math.round(100 * audit.slowestAccepted().get().timeShare())}%</strong> ${Message.of("page.time-needed").in(locale)}</p>
    @endif
  </div>
  @if(!audit.faults().isEmpty())
    <section>
      <h2>${Message.of("page.faults").in(locale)}</h2>
      <ul class="notice">
        @for(Message fault : audit.faults())
          <li>${Excerpt.line(fault.in(locale), 600)}</li>
        @endfor
      </ul>
    </section>
  @endif
  @if(!audit.survivors().isEmpty())
    <section id="survivors">
      <h2>${Message.of("page.survivors").in(locale)}</h2>
      <div class="cards">
        @for(var row : audit.survivors())
          <figure>
            @template.board(row.remedy().get(), locale)
            <figcaption><strong>${row.mistake().name()}</strong><br><span class="muted">${Message.of("page.survivor", row.mistake().description()).in(locale)}</span></figcaption>
          </figure>
        @endfor
      </div>
    </section>
  @endif
  @if(audit.mutation().isPresent() && !audit.mutation().get().outcomes().isEmpty())
    <section id="mutants">
      <h2>${Message.of("mutants.heading").in(locale)}</h2>
      <p>${audit.mutation().get().summary().in(locale)}</p>
      @for(var survivor : audit.survivingMutants())
        <p class="wrong">${survivor.survival().in(locale)}</p>
        <pre>${"- " + survivor.before() + "\n+ " + survivor.after()}</pre>
        <p class="muted">${survivor.witness().get().caption().in(locale)}</p>
        <pre>${survivor.witness().get().input()}</pre>
      @endfor
    </section>
  @endif
  @if(!audit.probes().isEmpty())
    <section id="probes">
      <h2>${Message.of("damage.heading").in(locale)}</h2>
      <ul>
        @for(Message probe : audit.probes())
          <li>${probe.in(locale)}</li>
        @endfor
      </ul>
    </section>
  @endif
  <section id="tests">
    <h2>${Message.of("page.tests").in(locale)}</h2>
    <div class="cards">
      @for(int i = 0; i < audit.tests().size(); i++)
        !{var test = audit.tests().get(i);}
        <figure>
          @if(audit.knowsSizes())
            @template.board(test.input(), locale)
          @else
            <pre>${Excerpt.withNoteIn(locale, Excerpt.block(test.input().text(), 80))}</pre>
          @endif
          <figcaption><strong>${i + 1}. ${Excerpt.name(test.name())}</strong><br>${Message.of("page.answer", test.answerText()).in(locale)}<br><span class="muted" title="${Excerpt.line(test.purpose(), 1000)}">${Excerpt.line(test.purpose(), 130)}</span></figcaption>
        </figure>
      @endfor
    </div>
  </section>
  @if(!audit.matrix().isEmpty())
    <section>
      <h2>${Message.of("page.matrix").in(locale)}</h2>
      <p class="muted">${Message.of("page.matrix-legend").in(locale)}</p>
      <div class="scroll tall">
        <table class="grid">
          <thead>
          <tr>
            <th class="wide"><button>${Message.of("page.mistake").in(locale)}</button></th>
              <th class="wide"><button>${Message.of("page.caught-by").in(locale)}</button></th>
            @for(int i = 0; i < audit.tests().size(); i++)
              <th><button title="${Excerpt.name(audit.tests().get(i).name())}">${i + 1}</button></th>
            @endfor
          </tr>
          </thead>
          <tbody>
          @for(var row : audit.matrix())
            <tr>
              <th title="${row.mistake().description().in(locale)}">${row.mistake().name()}</th>
              <td class="wide number ${row.remedy().isPresent() ? "WA" : ""}">${row.catches()}</td>
              @for(var mark : row.marks())<td class="${mark == Audit.Mark.CAUGHT ? "AC" : "muted"}">${mark == Audit.Mark.CAUGHT ? "●" : mark == Audit.Mark.MISSED ? "·" : "?"}</td>@endfor
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
    </section>
  @endif
  @if(!audit.examples().isEmpty())
    <section>
      <h2>${Message.of("page.examples").in(locale)}</h2>
      <div class="scroll">
        <table class="runs">
          <thead><tr><th>${Message.of("page.program").in(locale)}</th>
            <th>${Message.of("page.verdict").in(locale)}</th>
            <th>${Message.of("page.passed").in(locale)}</th>
            @if(!audit.problem().parts().subtasks().isEmpty())
              <th>${Message.of("verify.score").in(locale)}</th>
            @endif
            <th colspan="2">${Message.of("page.slowest").in(locale)}</th>
            <th></th></tr></thead>
          <tbody>
          @for(var example : audit.examples())
            !{var judgement = example.judgement();}
            <tr>
              <td>${Excerpt.name(judgement.submission())}</td>
              <td><span class="badge ${judgement.verdict().name()}">${judgement.verdict().name()}</span></td>
              <td class="number">${Message.of("page.share", judgement.passed(), judgement.total()).in(locale)}</td>
              @if(!audit.problem().parts().subtasks().isEmpty())
                <td class="number">${audit.score(example).map(score -> Message.of("verify.points", score.points(), score.total()).in(locale)).orElse("")}</td>
              @endif
              <td class="number">${judgement.maxCpu().toMillis()} ms</td>
              <td><div class="track"><i style="width:${ProgramView.bar(example.timeShare(), 1)}%"></i></div></td>
              <td class="wrong">${example.asNamed() ? "" : Message.of("page.not-as-named").in(locale)}</td>
            </tr>
          @endfor
          </tbody>
        </table>
      </div>
      @if(audit.timeAdvice().isPresent())
        <p>${audit.timeAdvice().get().message().in(locale)}</p>
      @endif
    </section>
  @endif
`)
