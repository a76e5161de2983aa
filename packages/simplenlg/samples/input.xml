<?xml version="1.0" encoding="UTF-8"?>
<NLGSpec xmlns="https://github.com/simplenlg/simplenlg/tree/master/src/main/resources/xml"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
  <Recording name="The farm">
    <Record name="A passive">
      <Document cat="PARAGRAPH">
        <child xsi:type="SPhraseSpec" TENSE="PAST" PASSIVE="true">
          <subj xsi:type="NPPhraseSpec">
            <head cat="NOUN"><base>farmer</base></head>
            <spec xsi:type="WordElement" cat="DETERMINER"><base>the</base></spec>
          </subj>
          <vp xsi:type="VPPhraseSpec">
            <compl xsi:type="NPPhraseSpec" NUMBER="PLURAL">
              <head cat="NOUN"><base>goose</base></head>
              <spec xsi:type="WordElement" cat="DETERMINER"><base>the</base></spec>
            </compl>
            <head cat="VERB"><base>feed</base></head>
          </vp>
        </child>
      </Document>
    </Record>
    <Record name="A list">
      <Document cat="LIST">
        <child xsi:type="DocumentElement" cat="LIST_ITEM">
          <child xsi:type="NPPhraseSpec">
            <preMod xsi:type="StringElement"><val>8 kg</val></preMod>
            <head cat="NOUN"><base>sack</base></head>
            <spec xsi:type="WordElement" cat="DETERMINER"><base>a</base></spec>
          </child>
        </child>
        <child xsi:type="DocumentElement" cat="LIST_ITEM">
          <child xsi:type="NPPhraseSpec" NUMBER="PLURAL">
            <head cat="NOUN"><base>bucket</base></head>
            <spec xsi:type="WordElement" cat="DETERMINER"><base>several</base></spec>
          </child>
        </child>
      </Document>
    </Record>
  </Recording>
</NLGSpec>
