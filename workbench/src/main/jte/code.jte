@import java.util.Locale
@import queens.support.Message
@import queens.support.text.Excerpt
@param ProgramView program
!{Locale locale = program.locale();}
@if(!program.judgement().build().log().isBlank())
  <h3>${Message.of("page.compiler-output").in(locale)}</h3>
  <pre>${Excerpt.withNoteIn(locale, program.judgement().build().log())}</pre>
@endif
@for(var source : program.sources())
  <h3>${source.getKey()}</h3>
  !{var pieces = program.split(source);}
  <div class="source"><pre aria-hidden="true">${ProgramView.lineNumbers(source.getValue())}</pre><pre>${"\n"}@for(int i = 0; i < pieces.size(); i++)@if(i % 2 == 1)<mark class="line">${pieces.get(i)}</mark>@else${pieces.get(i)}@endif@endfor</pre></div>
@endfor
