@param ProgramView program
@if(!program.judgement().build().log().isBlank())
  <h3>Compiler output</h3>
  <pre>${program.judgement().build().log()}</pre>
@endif
@for(var source : program.sources())
  <h3>${source.getKey()}</h3>
  <div class="source"><pre aria-hidden="true">${ProgramView.lineNumbers(source.getValue())}</pre><pre>${"\n" + source.getValue()}</pre></div>
@endfor
