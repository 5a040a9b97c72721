@import java.util.Locale
@import queens.support.Message
@import queens.support.message.Messages
@import queens.support.text.Excerpt
@param ProgramView program
@param boolean scored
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
@if(scored && program.score().isPresent())
  @template.score(program.score().get(), locale)
@endif
@for(Message note : program.notes())
  <p class="muted">${Message.of("page.note", note).in(locale)}</p>
@endfor
@if(program.failure().isPresent())
  !{var result = program.failure().get();}
  <h3>${program.failureHeading(result).in(locale)}</h3>
  @template.failure(program, program.input(result), result)
@elseif(judgement.firstFailure().isPresent())
  <p class="muted">${(program.passesSamples() ? Message.of("page.passes-samples") : Message.of("page.secret")).in(locale)}</p>
  @if(program.freshFailure().isPresent())
    !{var fresh = program.freshFailure().get();}
    <h3>${Message.of("page.fresh-failure").in(locale)}</h3>
    @template.failure(program, fresh.input(), fresh.result())
  @endif
@endif
