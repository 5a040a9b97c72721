@import queens.support.text.Excerpt
@import queens.checker.Verdict
@param ProgramView program
!{var judgement = program.judgement();}
<p class="headline">
  <span class="badge ${judgement.verdict().name()}">${judgement.verdict().name()}</span>
  <span><strong>${judgement.verdict().meaning()}</strong>, ${judgement.passed()} of ${judgement.total()} tests passed</span>
</p>
@if(program.explanation().isPresent())
  <p class="why">${program.explanation().get()}</p>
@elseif(!judgement.build().message().isEmpty())
  <p class="why">${judgement.build().message()}</p>
@endif
@for(String note : program.notes())
  <p class="muted">Note: ${note}</p>
@endfor
@if(program.failure().isPresent())
  !{var result = program.failure().get(); var input = program.input(result);}
  <h3>${input.isPresent() ? "Smallest" : "First"} failed ${program.hideSecret() ? "sample" : "test"}: ${Excerpt.name(result.test())}</h3>
  <div class="failure">
    @if(input.isPresent())
      @template.board(input.get())
      <div><p class="label">Input</p><pre>${input.get().canonicalText()}</pre></div>
    @endif
    <div class="versus">
      <div><p class="label">Expected</p><p class="value">${result.expected().start()}</p></div>
      <div><p class="label">Printed</p><p class="value wrong">${result.actual().tokens() == 0 ? "nothing" : result.actual().start()}</p></div>
      @if(result.actual().start().endsWith("..."))
        <p class="muted">Cut: ${result.actual().tokens()} tokens in all, ending in ${result.actual().lastToken()}</p>
      @endif
      @if(result.verdict() != Verdict.WA)
        <p>${result.verdict().name()}: ${result.reason()}</p>
      @endif
    </div>
  </div>
  @if(!result.errors().isBlank())
    <h3>Standard error</h3>
    <pre>${result.errors()}</pre>
  @endif
@elseif(judgement.firstFailure().isPresent())
  <p class="muted">${program.passesSamples() ? "It passes the samples. " : ""}The tests that it fails are secret.</p>
@endif
