@import java.util.Locale
@import queens.support.Message
@import queens.support.message.Messages
@import queens.support.text.Excerpt
@import queens.workbench.check.FailureReason
@param ProgramView program
!{Locale locale = program.locale();}
!{var judgement = program.judgement();}
<p class="headline">
  <span class="badge ${judgement.verdict().name()}">${judgement.verdict().name()}</span>
  <span><strong>${judgement.verdict().message().in(locale)}</strong>${Message.of("page.passed-after-verdict", judgement.passed(), judgement.total()).in(locale)}</span>
</p>
@if(program.explanation().isPresent())
  <p class="why">${program.explanation().get()}</p>
@elseif(!Messages.isNone(judgement.build().why()))
  <p class="why">${judgement.build().why().in(locale)}</p>
@endif
@for(var finding : program.findings())
  <div class="finding">
    <p>${Message.of("page.finding", Excerpt.name(finding.file()), finding.text()).in(locale)}</p>
    <pre>${finding.code()}</pre>
  </div>
@endfor
@if(program.score().isPresent())
  @template.score(program.score().get(), locale)
@endif
@for(Message note : program.notes())
  <p class="muted">${Message.of("page.note", note).in(locale)}</p>
@endfor
@if(program.failure().isPresent())
  !{var result = program.failure().get(); var input = program.input(result); String text = input.text();}
  <h3>${program.failureHeading(result).in(locale)}</h3>
  <div class="failure">
    @if(!text.isEmpty())
      @template.board(input, locale)
      <div class="input"><p class="label">${Message.of("page.input").in(locale)}</p><pre>${Excerpt.withNoteIn(locale, text.stripTrailing())}</pre></div>
    @endif
    <div class="${Math.max(result.expected().start().length(), result.actual().start().length()) > 24 ? "versus long" : "versus"}">
      <div><p class="label">${program.answerLabel().in(locale)}</p><p class="value">${result.expected().start()}</p></div>
      <div><p class="label">${Message.of("page.printed").in(locale)}</p><p class="value wrong">${result.actual().tokens() == 0 ? Message.of("page.no-output").in(locale) : result.actual().start()}</p></div>
      @if(result.actual().start().endsWith("..."))
        <p class="muted">${Message.of("page.output-cut", result.actual().tokens(), result.actual().lastToken()).in(locale)}</p>
      @endif
      @if(FailureReason.of(result).isPresent())
        <p>${FailureReason.of(result).get().in(locale)}</p>
      @endif
    </div>
  </div>
  @if(!result.errors().isBlank())
    <h3>${Message.of("page.stderr").in(locale)}</h3>
    <pre>${Excerpt.withNoteIn(locale, result.errors())}</pre>
  @endif
@elseif(judgement.firstFailure().isPresent())
  <p class="muted">${(program.passesSamples() ? Message.of("page.passes-samples") : Message.of("page.secret")).in(locale)}</p>
@endif
