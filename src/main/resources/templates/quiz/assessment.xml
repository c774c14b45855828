<?xml version="1.0" encoding="UTF-8"?>
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="{{ident}}" title="{{title}}">
<section ident="root_section">
{{#pools}}
<section ident="{{ident}}_{{group}}" title="{{pool}}">
  <selection_ordering><selection>
    <selection_number>1</selection_number>
    <selection_extension><points_per_item>1</points_per_item></selection_extension>
  </selection></selection_ordering>
{{#questions}}
  <item ident="{{ident}}_{{group}}_{{number}}" title="{{pool}}">
    <itemmetadata><qtimetadata>
      <qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>{{#numeric}}numerical{{/numeric}}{{^numeric}}multiple_choice{{/numeric}}_question</fieldentry></qtimetadatafield>
      <qtimetadatafield><fieldlabel>points_possible</fieldlabel><fieldentry>1</fieldentry></qtimetadatafield>
    </qtimetadata></itemmetadata>
    <presentation>
      <material><mattext texttype="text/html">{{text}}</mattext></material>
{{#numeric}}
      <response_str ident="response1" rcardinality="Single"><render_fib fibtype="Decimal"><response_label ident="answer1"/></render_fib></response_str>
{{/numeric}}
{{^numeric}}
      <response_lid ident="response1" rcardinality="Single"><render_choice>
{{#choices}}
        <response_label ident="choice_{{letter}}"><material><mattext texttype="text/plain">{{choice}}</mattext></material></response_label>
{{/choices}}
      </render_choice></response_lid>
{{/numeric}}
    </presentation>
    <resprocessing>
      <outcomes><decvar varname="SCORE" vartype="Decimal" minvalue="0" maxvalue="100"/></outcomes>
      <respcondition continue="Yes"><conditionvar><other/></conditionvar><displayfeedback feedbacktype="Response" linkrefid="general_fb"/></respcondition>
      <respcondition continue="No">
        <conditionvar>{{#numeric}}<vargte respident="response1">{{low}}</vargte><varlte respident="response1">{{high}}</varlte>{{/numeric}}{{#choices}}{{#right}}<varequal respident="response1">choice_{{letter}}</varequal>{{/right}}{{/choices}}</conditionvar>
        <setvar varname="SCORE" action="Set">100</setvar>
      </respcondition>
    </resprocessing>
    <itemfeedback ident="general_fb"><flow_mat><material><mattext texttype="text/html">{{explanation}}</mattext></material></flow_mat></itemfeedback>
  </item>
{{/questions}}
</section>
{{/pools}}
</section>
</assessment>
</questestinterop>
