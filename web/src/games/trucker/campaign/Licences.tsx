/** The licences, and buying one. */

import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { causeOf, request } from "../../../shell/client/api";
import { Icon } from "../../../ui/Icon";
import { toast } from "../../../ui/toast";
import { Coin } from "../art/tokens";
import type { Campaign, LicenceCard } from "../generated/campaign";
import { Padlock } from "./landmarks";

export interface Shop {
  campaign: Campaign;
  onChange(campaign: Campaign): void;
}

export function BuyButton({ licence, campaign, onChange }: Shop & { licence: LicenceCard }) {
  const [busy, setBusy] = useState(false);
  async function buy() {
    if (busy) return;
    setBusy(true);
    await request<Campaign>("campaign/licences", { licence: licence.id }).then(onChange, (error) =>
      toast(causeOf(error)),
    );
    setBusy(false);
  }
  return (
    <button
      type="button"
      class="btn large gold"
      disabled={licence.price > campaign.purse}
      onClick={buy}
    >
      {`Buy for ${licence.price} credits`}
    </button>
  );
}

export function Licence({ licence, purse }: { licence: LicenceCard; purse: number }) {
  const { title, text, price, held, on_sale } = licence;
  return (
    <div class={`campaign-licence ${held ? "held" : ""}`}>
      {held ? <Icon name="check" /> : <Padlock />}
      <p>
        <b>{title}</b>
        {text}
        {on_sale && (
          <small>
            {price > purse
              ? `Your purse holds ${purse}. Fly another job, or beat your best in one.`
              : `Your purse holds ${purse}.`}
          </small>
        )}
      </p>
      <span>
        {held ? (
          "Held"
        ) : (
          <>
            <Coin size={18} />
            {price}
          </>
        )}
      </span>
    </div>
  );
}

export function Licences(shop: Shop) {
  const { licences, purse } = shop.campaign;
  return (
    <>
      <p class="ui-note">
        A job pays its fee once, and the credits of your best flight in it. A licence goes on sale
        when an open job needs it.
      </p>
      {licences.map((licence) => (
        <Fragment key={licence.id}>
          <Licence licence={licence} purse={purse} />
          {licence.on_sale && <BuyButton licence={licence} {...shop} />}
        </Fragment>
      ))}
    </>
  );
}
